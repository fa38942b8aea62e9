package org.liftplan.sample.hadoop;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** A sample's files, read back from their text alone. */
record WrittenHadoop(SampleHadoop.Tally tally, Map<String, String> files) {
    static final WrittenHadoop QUARTER = of(1, 2025);

    private static final Pattern BOOKING =
            Pattern.compile("OPERATION=AM (\\w+) Container.*APPID=(\\S+)\tCONTAINERID=(\\S+)"
                    + "\tRESOURCE=<memory:(\\d+), vCores:(\\d+)>\tQUEUENAME=(\\S+)");

    /** An audit line about a container. A release has negative amounts. */
    record Booking(long millis, String application, String container, long mib, long vcores, String queue) {}

    static WrittenHadoop of(double size, long seed) {
        Map<String, String> files = new LinkedHashMap<>();
        try {
            SampleHadoop.Tally tally =
                    SampleHadoop.write((path, content) -> files.put(path, text(path, content)), size, seed, done -> {});
            return new WrittenHadoop(tally, files);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String text(String path, byte[] content) throws IOException {
        byte[] plain =
                path.endsWith(".gz") ? new GZIPInputStream(new ByteArrayInputStream(content)).readAllBytes() : content;
        return new String(plain, US_ASCII);
    }

    static long millis(String line) {
        return Instant.parse(line.substring(0, 23).replace(' ', 'T').replace(',', '.') + "Z")
                .toEpochMilli();
    }

    List<String> filesIn(String folder) {
        return files.keySet().stream()
                .filter(path -> path.startsWith(folder))
                .map(files::get)
                .toList();
    }

    Stream<String> linesWith(String words) {
        return filesIn("logs/").stream().flatMap(String::lines).filter(line -> line.contains(words));
    }

    List<Booking> bookings() {
        return linesWith("TARGET=SchedulerApp").map(WrittenHadoop::booking).toList();
    }

    List<Map<String, String>> summaries() {
        return linesWith("ApplicationSummary: ")
                .map(line -> Pattern.compile("(?<!\\\\),")
                        .splitAsStream(line.substring(line.indexOf("appId=")))
                        .map(pair -> pair.split("=", 2))
                        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])))
                .toList();
    }

    private static Booking booking(String line) {
        Matcher found = BOOKING.matcher(line);
        if (!found.find()) {
            throw new AssertionError(line);
        }
        int sign = found.group(1).equals("Allocated") ? 1 : -1;
        return new Booking(
                millis(line),
                found.group(2),
                found.group(3),
                sign * Long.parseLong(found.group(4)),
                sign * Long.parseLong(found.group(5)),
                found.group(6));
    }
}
