package org.liftplan.app.cli.kit;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine;

/** Reads an option's value that is one of a few words. */
public final class Choices {
    private Choices() {}

    public static <T> T of(String typed, List<T> choices, Function<T, String> key) {
        return choices.stream()
                .filter(choice -> key.apply(choice).equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(() -> new CommandLine.TypeConversionException(
                        typed + " is not one of " + choices.stream().map(key).collect(Collectors.joining(", ")) + "."));
    }
}
