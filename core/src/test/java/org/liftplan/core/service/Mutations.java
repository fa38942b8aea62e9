package org.liftplan.core.service;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spoils a text as accidents do: cuts, repeats, swaps, stray bytes, and values at the edge of their types. */
final class Mutations {
    private static final Pattern TOKEN = Pattern.compile("[0-9]+(\\.[0-9]+)?|[A-Za-z_]+");
    private static final Pattern NUMBER = Pattern.compile("[0-9]+(\\.[0-9]+)?");
    private static final List<String> ODD = List.of(
            "",
            "0",
            "-1",
            "00",
            "99",
            "2147483647",
            "2147483648",
            "-2147483648",
            "4294967296",
            "9223372036854775807",
            "9223372036854775808",
            "999999999999999999",
            "99999999999999999999999999",
            "1e308",
            "1e999999999",
            "1e-400",
            "0.0000001",
            "NaN",
            "Infinity",
            ".inf",
            "null",
            "true",
            "[]",
            "{}",
            "[[1]]",
            "[null]",
            "~",
            "*a",
            "&a",
            "!!binary x",
            "\"",
            "'",
            "|",
            ",",
            ";",
            ":",
            "=",
            "%",
            "\\",
            "(",
            "[",
            "{",
            "}",
            "<",
            "/>",
            "&",
            ".",
            "..",
            "-",
            "_",
            "+",
            " ",
            "\t",
            "\n",
            "\r",
            "\0",
            "\u00ff",
            "Unknown",
            "root",
            "x".repeat(400));

    private Mutations() {}

    static byte[] of(byte[] sound, Random random) {
        StringBuilder text = new StringBuilder(new String(sound, StandardCharsets.ISO_8859_1));
        for (int left = 1 + random.nextInt(4); left > 0 && !text.isEmpty(); left--) {
            mutate(text, random);
        }
        return text.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    private static void mutate(StringBuilder text, Random random) {
        int at = random.nextInt(text.length());
        int end = Math.min(text.length(), at + 1 + random.nextInt(40));
        int lineStart = text.lastIndexOf("\n", at - 1) + 1;
        int lineEnd = text.indexOf("\n", at) < 0 ? text.length() : text.indexOf("\n", at) + 1;
        String odd = ODD.get(random.nextInt(ODD.size()));
        int kind = random.nextInt(14);
        switch (kind) {
            case 0 -> text.setLength(at);
            case 1 -> text.delete(at, end);
            case 2 -> text.setCharAt(at, (char) random.nextInt(256));
            case 3 -> text.insert(at, odd);
            case 4 -> text.delete(lineStart, lineEnd);
            case 5 ->
                text.insert(
                        text.lastIndexOf("\n", random.nextInt(text.length())) + 1, text.substring(lineStart, lineEnd));
            case 6 -> text.replace(Math.min(lineEnd, text.indexOf(":", lineStart) + 1), lineEnd, " " + odd + "\n");
            default -> {
                Matcher token = (kind < 10 ? TOKEN : NUMBER).matcher(text);
                if (token.find(at)) {
                    text.replace(token.start(), token.end(), kind < 10 ? odd : ODD.get(random.nextInt(17)));
                }
            }
        }
    }
}
