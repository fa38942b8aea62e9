package org.liftplan.app.ui.text;

import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The window's words, which live in {@code texts.properties}.
 *
 * <p>In a text, {@code {0}} stands for the first argument, and {@code {0|job is|jobs are}} for the singular or the
 * plural that goes with it. Nothing else is special, unlike in {@code MessageFormat}, which drops apostrophes.
 */
public final class Texts {
    static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)(?:\\|([^|{}]*)\\|([^|{}]*))?}");
    private static final ResourceBundle BUNDLE = ResourceBundle.getBundle("org.liftplan.app.ui.text.texts");

    private Texts() {}

    /** Numbers among the arguments are written in the user's locale, and anything else is put in as it is. */
    public static String text(String key, Object... arguments) {
        String template = BUNDLE.getString(key);
        return arguments.length == 0 ? template : fill(template, arguments);
    }

    static String fill(String template, Object... arguments) {
        return PLACEHOLDER.matcher(template).replaceAll(placeholder -> {
            Object argument = arguments[Integer.parseInt(placeholder.group(1))];
            return Matcher.quoteReplacement(
                    placeholder.group(2) == null ? written(argument) : placeholder.group(isOne(argument) ? 2 : 3));
        });
    }

    private static boolean isOne(Object argument) {
        return written(argument).equals(written(1));
    }

    private static String written(Object argument) {
        if (argument instanceof Double fraction) {
            return Formats.number(fraction);
        }
        return argument instanceof Number whole ? Formats.number(whole.doubleValue(), 0) : argument.toString();
    }
}
