package tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Writes THIRD-PARTY.txt for the jars that are really packaged, and fails if works.txt does not credit exactly those.
 * Its arguments are the folders of works.txt, of the app and of the runtime.
 */
final class ThirdPartyNotices {
    private static final Pattern LEGAL_FILE =
            Pattern.compile("(?i)(.*[/-])?(licen[cs]e|notice|copying|ofl)(\\.txt|\\.md)?");
    private static final String RULE = "=".repeat(100);

    /** A paragraph of works.txt. */
    private record Work(String name, List<String> patterns, List<String> licences, List<String> credits) {
        static Work parse(String paragraph) {
            List<String> lines =
                    paragraph.lines().filter(line -> !line.startsWith("#")).toList();
            return new Work(
                    lines.get(0),
                    words(lines.get(1), "jars: "),
                    words(lines.get(2), "licences: "),
                    lines.subList(3, lines.size()));
        }

        private static List<String> words(String line, String key) {
            if (!line.startsWith(key)) {
                throw new IllegalArgumentException("works.txt: expected '" + key + "' in: " + line);
            }
            return List.of(line.substring(key.length()).split(" "));
        }

        boolean holds(Path jar) {
            return patterns.stream().anyMatch(pattern -> matches(pattern, jar));
        }
    }

    public static void main(String[] args) throws IOException {
        Path legal = Path.of(args[0]);
        Path app = Path.of(args[1]);
        List<Work> works = Stream.of(
                        Files.readString(legal.resolve("works.txt")).split("\\R\\R"))
                .map(Work::parse)
                .toList();
        List<Path> jars;
        try (Stream<Path> files = Files.list(app.resolve("lib"))) {
            jars = files.sorted().toList();
        }
        List<String> faults = faults(works, jars);
        if (!faults.isEmpty()) {
            faults.forEach(fault -> System.err.println(legal.resolve("works.txt") + ": " + fault));
            System.exit(1);
        }

        StringBuilder text = new StringBuilder("Works that this package holds\n" + RULE + "\n\n");
        text.append("OpenJDK " + Runtime.version() + ", built by " + System.getProperty("java.vendor") + "\n")
                .append(
                        "  GPL-2.0-with-Classpath-exception. The runtime's folder legal has the notices of its parts.\n")
                .append("  Source: https://github.com/openjdk\n");
        Set<String> licences = new TreeSet<>();
        for (Work work : works) {
            text.append("\n" + work.name() + "\n  " + String.join(", ", work.licences()) + "\n");
            work.credits().forEach(line -> text.append("  " + line + "\n"));
            jars.stream().filter(work::holds).forEach(jar -> text.append("    " + jar.getFileName() + "\n"));
            licences.addAll(work.licences());
        }
        for (String licence : licences) {
            Path file = switch (licence) {
                case "Apache-2.0" -> app.resolve("LICENSE");
                case "GPL-2.0-with-Classpath-exception" -> Path.of(args[2], "legal/java.base/LICENSE");
                default -> legal.resolve(licence + ".txt");
            };
            section(text, licence, Files.readString(file));
        }
        carriedTexts(jars).forEach((carried, places) -> section(text, String.join("\n", places), carried));
        Files.writeString(app.resolve("THIRD-PARTY.txt"), text);
    }

    private static List<String> faults(List<Work> works, List<Path> jars) {
        Stream<String> uncredited = jars.stream()
                .filter(jar -> works.stream().noneMatch(work -> work.holds(jar)))
                .map(jar -> jar.getFileName() + " is not credited. Check its licence, and add it.");
        Stream<String> gone = works.stream()
                .flatMap(work -> work.patterns().stream())
                .filter(pattern -> jars.stream().noneMatch(jar -> matches(pattern, jar)))
                .map(pattern -> pattern + " is no longer packaged. Remove it.");
        return Stream.concat(uncredited, gone).toList();
    }

    /** A pattern is a glob for a jar's name up to its version. */
    private static boolean matches(String pattern, Path jar) {
        return FileSystems.getDefault()
                .getPathMatcher("glob:" + pattern + "-[0-9]*.jar")
                .matches(jar.getFileName());
    }

    /** Each licence and notice that the jars carry, with the places that have it. */
    private static Map<String, List<String>> carriedTexts(List<Path> jars) throws IOException {
        Map<String, List<String>> texts = new LinkedHashMap<>();
        for (Path jar : jars) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (LEGAL_FILE.matcher(entry.getName()).matches()) {
                        String text = new String(zip.getInputStream(entry).readAllBytes(), UTF_8);
                        texts.computeIfAbsent(text.replace("\r", "").strip(), first -> new ArrayList<>())
                                .add(jar.getFileName() + ": " + entry.getName());
                    }
                }
            }
        }
        return texts;
    }

    private static void section(StringBuilder text, String title, String body) {
        text.append("\n\n" + RULE + "\n" + title + "\n" + RULE + "\n\n" + body.stripTrailing() + "\n");
    }
}
