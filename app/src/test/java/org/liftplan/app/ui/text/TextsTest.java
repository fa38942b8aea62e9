package org.liftplan.app.ui.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.liftplan.app.ui.text.Texts.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextsTest {
    private static final Path BUNDLE = Path.of("src/main/resources/org/liftplan/app/ui/text/texts.properties");

    private static SourceLiterals sources;
    private static List<String> keys;

    @BeforeAll
    static void read() throws IOException {
        sources = SourceLiterals.in(Path.of("src/main/java/org/liftplan/app/ui"));
        keys = Files.readAllLines(BUNDLE).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("=", 2)[0])
                .toList();
    }

    @Test
    void theBundleIsSortedWithOneLineForEachKey() {
        assertThat(keys)
                .allMatch(key -> key.matches("[a-z]+(\\.[a-z][A-Za-z0-9]*)+"))
                .doesNotHaveDuplicates()
                .isSorted();
    }

    @Test
    void everyKeyInTheCodeIsALiteralThatTheBundleHas() {
        assertThat(sources.uses)
                .isNotEmpty()
                .filteredOn(use -> !keys.contains(use.key()))
                .isEmpty();
    }

    @Test
    void everyKeyInTheBundleIsUsed() {
        Set<String> used = sources.uses.stream().map(SourceLiterals.Use::key).collect(Collectors.toSet());
        assertThat(keys).filteredOn(key -> !used.contains(key)).isEmpty();
    }

    @Test
    void everyArgumentHasAPlaceholderAndEveryPlaceholderAnArgument() {
        assertThat(sources.uses)
                .filteredOn(use -> keys.contains(use.key()))
                .filteredOn(use -> !placeholders(text(use.key()))
                        .equals(IntStream.range(0, use.arguments()).boxed().toList()))
                .isEmpty();
    }

    @Test
    void noTextHasAMistypedPlaceholderOrIsAFragmentToBeGlued() {
        assertThat(keys)
                .filteredOn(key -> Pattern.compile("\\{\\d|^[\\s,]|\\s$|^$")
                        .matcher(Texts.PLACEHOLDER.matcher(text(key)).replaceAll("x"))
                        .find())
                .isEmpty();
    }

    @Test
    void noProseIsLeftInTheCode() {
        assertThat(sources.prose).isEmpty();
    }

    @Test
    void proseIsToldFromIdsAndPatterns(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("A.java"), """
                class A { void a(String name) {
                    Ui.withId("save-all", Ui.label("never", "muted"));
                    show(name + " is gone", name.split("or else"), text(name, 1));
                } }""");
        SourceLiterals found = SourceLiterals.in(folder);
        assertThat(found.prose).containsExactly("A.java: never", "A.java:  is gone");
        assertThat(found.uses).containsExactly(new SourceLiterals.Use("A.java", null, 1));
    }

    @Test
    void apostrophesAndUsersTextComeThroughAsTheyAre() {
        assertThat(Texts.fill("It's '{0}', 100% {x} {1}", "{1} $1 \\ %s", "{0|a|b}"))
                .isEqualTo("It's '{1} $1 \\ %s', 100% {x} {0|a|b}");
    }

    @Test
    void aPluralFollowsTheNumberAsItIsWritten() {
        assertThat(Stream.of(0, 1, 2L, 1.0, 1.001, 1.5, "1").map(count -> Texts.fill("{0} {0|day is|days are}", count)))
                .containsExactly(
                        "0 days are", "1 day is", "2 days are", "1 day is", "1 day is", "1.5 days are", "1 day is");
    }

    @Test
    void numbersFollowTheUsersLocaleAndTheBundleIsUtf8() {
        Locale before = Formats.locale();
        Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);
        try {
            assertThat(Texts.fill("{0} {1} {2}", 1_234_567L, 2.5, "2026")).isEqualTo("1.234.567 2,5 2026");
            assertThat(text("common.replaceQuestion", "a.pdf")).isEqualTo("Replace “a.pdf”?");
        } finally {
            Locale.setDefault(Locale.Category.FORMAT, before);
        }
    }

    private static List<Integer> placeholders(String template) {
        return Texts.PLACEHOLDER
                .matcher(template)
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .distinct()
                .sorted()
                .toList();
    }
}
