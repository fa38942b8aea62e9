package org.liftplan.app.cli.kit;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.liftplan.core.settings.Setting;
import picocli.CommandLine;

/** Reads an option's value that is one of a few words. */
public final class WordOptions {
    private WordOptions() {}

    /** Reads the constants of an enum by the words that a settings file has for them, in any case. */
    public static <E extends Enum<?>> void register(CommandLine line, Class<E> type) {
        line.registerConverter(type, typed -> of(typed, List.of(type.getEnumConstants()), Setting::wordFor));
    }

    public static <T> T of(String typed, List<T> choices, Function<T, String> key) {
        return choices.stream()
                .filter(choice -> key.apply(choice).equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(() -> new CommandLine.TypeConversionException(
                        typed + " is not one of " + choices.stream().map(key).collect(Collectors.joining(", ")) + "."));
    }
}
