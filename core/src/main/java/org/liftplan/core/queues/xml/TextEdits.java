package org.liftplan.core.queues.xml;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Changes to the text of an XML file that follow its indentation and line ends, and leave its comments where they are. */
public final class TextEdits {
    private static final Pattern COMMENT_OR_VALUE =
            Pattern.compile("<!--.*?-->|(?<value><!\\[CDATA\\[.*?]]>|[^<\\s](?:[^<]*[^<\\s])?)", Pattern.DOTALL);
    private static final Pattern FIRST_INDENT = Pattern.compile("\\n([ \\t]+)<[a-z]");
    private static final Pattern REST_OF_LINE = Pattern.compile("(?:[ \\t]*<!--[^\\n]*?-->)*[ \\t]*(?=\\r?\\n)");

    private TextEdits() {}

    public static String replaceValue(String text, PlacedElement element, String value) {
        if (element.selfClosing()) {
            return replaceValueOfEmpty(text, element, value);
        }
        Matcher part = COMMENT_OR_VALUE.matcher(text.substring(element.contentStart(), element.contentEnd()));
        StringBuilder content = new StringBuilder();
        String unwritten = value;
        while (part.find()) {
            if (part.group("value") != null) {
                part.appendReplacement(content, Matcher.quoteReplacement(unwritten));
                unwritten = "";
            }
        }
        return text.substring(0, element.contentStart())
                + part.appendTail(content)
                + unwritten
                + text.substring(element.contentEnd());
    }

    /** Adds a child after the settings that open an element, and so before its first queue and that queue's comment. */
    public static String insert(String text, PlacedElement parent, String child, Predicate<PlacedElement> isQueue) {
        String lineEnd = lineEnd(text);
        Optional<String> outer =
                indentOf(text, parent).filter(indent -> step(text).isPresent());
        Supplier<String> inner = () -> parent.children().stream()
                .flatMap(sibling -> indentOf(text, sibling).stream())
                .findFirst()
                .orElseGet(() -> outer.orElse("") + step(text).orElse("  "));
        if (parent.selfClosing() || parent.contentStart() == parent.contentEnd()) {
            String content = outer.map(indent -> lineEnd + inner.get() + child + lineEnd + indent)
                    .orElse(child);
            return parent.selfClosing()
                    ? replaceValueOfEmpty(text, parent, content)
                    : splice(text, parent.contentStart(), content);
        }
        int after = parent.children().stream()
                .takeWhile(sibling -> sibling.children().isEmpty() && !isQueue.test(sibling))
                .mapToInt(sibling ->
                        sibling.selfClosing() ? sibling.contentEnd() : text.indexOf('>', sibling.contentEnd()) + 1)
                .max()
                .orElse(parent.contentStart());
        Matcher rest = REST_OF_LINE.matcher(text).region(after, text.length());
        return rest.lookingAt() && rest.end() <= parent.contentEnd()
                ? splice(text, rest.end(), lineEnd + inner.get() + child)
                : splice(text, after, child);
    }

    /** Adds a sibling after an element, and after any comment on its last line. */
    public static String insertAfter(String text, PlacedElement element, String sibling) {
        int after = element.selfClosing() ? element.contentEnd() : text.indexOf('>', element.contentEnd()) + 1;
        Matcher rest = REST_OF_LINE.matcher(text).region(after, text.length());
        return rest.lookingAt()
                ? splice(
                        text,
                        rest.end(),
                        lineEnd(text) + indentOf(text, element).orElse("") + sibling)
                : splice(text, after, sibling);
    }

    private static String replaceValueOfEmpty(String text, PlacedElement element, String content) {
        return text.substring(0, element.contentStart() - "/>".length()).stripTrailing() + ">" + content + "</"
                + element.name() + ">" + text.substring(element.contentStart());
    }

    private static String splice(String text, int at, String added) {
        return text.substring(0, at) + added + text.substring(at);
    }

    /** The white space before an element. It is empty where the element does not start its line. */
    private static Optional<String> indentOf(String text, PlacedElement element) {
        int from = element.start();
        while (from > 0 && text.charAt(from - 1) != '\n') {
            if (!Character.isWhitespace(text.charAt(--from))) {
                return Optional.empty();
            }
        }
        return Optional.of(text.substring(from, element.start()));
    }

    /** The file's first indent. A fix can make an edit for each of hundreds of queues, so only the starts of lines are tried. */
    private static Optional<String> step(String text) {
        Matcher first = FIRST_INDENT.matcher(text);
        for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
            if (first.region(at, text.length()).lookingAt()) {
                return Optional.of(first.group(1));
            }
        }
        return Optional.empty();
    }

    private static String lineEnd(String text) {
        int at = text.indexOf('\r');
        return at >= 0 && text.indexOf("\r\n", at) >= 0 ? "\r\n" : "\n";
    }
}
