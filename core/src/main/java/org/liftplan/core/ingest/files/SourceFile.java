package org.liftplan.core.ingest.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.liftplan.core.ingest.NoHistory;
import org.liftplan.core.support.Encoding;
import org.liftplan.core.task.Refusal;

/**
 * A text file of an import, unpacked, as UTF-8 without a byte-order mark. It may hold bad bytes, so decode it with {@link Encoding}.
 *
 * @param name the path, which for an entry of an archive goes on inside it
 * @param isOneOfMany whether it was found in a folder or an archive, and not named by the user
 * @param encoding what the file itself is written in
 * @param head the whole lines within its first 256 KiB
 * @param hasMore whether it may go on after its head
 * @param stream all of the text, from its start. It can be read once
 */
@SuppressWarnings("ArrayRecordComponent") // Files are never compared.
public record SourceFile(
        String name,
        boolean isOneOfMany,
        Encoding encoding,
        String head,
        byte[] headBytes,
        boolean hasMore,
        InputStream stream) {
    private static final int HEAD_BYTES = 256 << 10;
    private static final int FIRST_LINES = 20;
    private static final int DECLARATION_BYTES = 200;
    private static final int LONGEST_LINE_MIB = 16;
    private static final Pattern XML_ROOT = Pattern.compile(
            "(?:\\s++|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^\\[>]*+(?:\\[.*?])?\\s*>)*+<([\\w-]+)", Pattern.DOTALL);

    /** What {@code curl -i} prints before a reply. A redirect or a Kerberos challenge has a block of its own. */
    private static final Pattern HTTP_HEADERS =
            Pattern.compile("\\s*+HTTP/[\\d.]+ (\\d{3}).*+\\R(?:.++\\R){0,200}+\\R?");

    static SourceFile of(String file, boolean oneOfMany, InputStream source) throws IOException {
        byte[] first = source.readNBytes(DECLARATION_BYTES);
        Encoding encoding = Encoding.of(first);
        InputStream all = new SequenceInputStream(new ByteArrayInputStream(first), source);
        return of(file, oneOfMany, encoding.toUtf8(all), encoding);
    }

    private static SourceFile of(String file, boolean oneOfMany, InputStream in, Encoding encoding) throws IOException {
        byte[] start = in.readNBytes(HEAD_BYTES);
        String text = new String(start, StandardCharsets.ISO_8859_1);
        InputStream whole = new SequenceInputStream(new ByteArrayInputStream(start), in);
        Matcher headers = HTTP_HEADERS.matcher(text);
        if (headers.lookingAt()) {
            whole.skipNBytes(endOfHeaders(file, text, headers));
            return of(file, oneOfMany, whole, encoding);
        }
        if (text.isBlank()) {
            throw new NoHistory(file, "is empty.");
        }
        if (text.chars().filter(character -> character < '\t').count() > 1 + start.length / 100) {
            throw new NoHistory(
                    file, "is not text, or is UTF-16 without a byte-order mark. If it holds jobs, save it as UTF-8.");
        }
        if (text.indexOf('\n') < 0
                && text.strip().indexOf('\r') >= 0
                && !text.stripLeading().startsWith("<")) {
            return of(file, oneOfMany, withLineFeeds(whole), encoding);
        }
        int wholeLines =
                start.length < HEAD_BYTES || text.indexOf('\n') < 0 ? start.length : text.lastIndexOf('\n') + 1;
        byte[] head = Arrays.copyOf(start, wholeLines);
        return new SourceFile(file, oneOfMany, encoding, Encoding.text(head), head, start.length == HEAD_BYTES, whole);
    }

    /** Refuses a reply whose last status is a failure, since what follows it is then an error page. */
    private static int endOfHeaders(String file, String text, Matcher block) {
        int end;
        String status;
        do {
            end = block.end();
            status = block.group(1);
        } while (block.region(end, text.length()).lookingAt());
        if (!status.startsWith("2")) {
            throw new NoHistory(
                    file,
                    "holds a server's answer with HTTP status " + status
                            + ", not its data. Fetch it again with curl -fL, and with Kerberos add --negotiate -u : as well.");
        }
        return end;
    }

    /** Whether one of its first lines, comments apart, begins in this way. */
    public boolean startsWithLine(Pattern opening) {
        return head.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .limit(FIRST_LINES)
                .anyMatch(line -> opening.matcher(line).lookingAt());
    }

    /** The name of its first element; empty unless it begins as XML. */
    public String xmlRoot() {
        Matcher root = XML_ROOT.matcher(head);
        return root.lookingAt() ? root.group(1) : "";
    }

    /** As {@link #stream}, but refuses a line that is too long to be a job's before any reader holds it. */
    public InputStream streamOfLines() {
        return new BlockStream() {
            private int lineLength;

            /** Reads are kept short, so that only the end of each need be searched for a line break. */
            @Override
            public int read(byte[] bytes, int from, int most) throws IOException {
                int count = stream.read(bytes, from, Math.min(most, 1 << 17));
                int tail = 0;
                while (tail < count && bytes[from + count - 1 - tail] != '\n') {
                    tail++;
                }
                lineLength = tail < count ? tail : lineLength + tail;
                if (lineLength > LONGEST_LINE_MIB << 20) {
                    throw new Refusal(name + " has a line of over " + LONGEST_LINE_MIB
                            + " MiB, which is the limit. Export it again, with a line for each job.");
                }
                return count;
            }
        };
    }

    /** Excel's "Macintosh" CSV ends its lines with a carriage return alone. XML is spared, to be kept to the byte. */
    private static InputStream withLineFeeds(InputStream source) {
        return new BlockStream() {
            @Override
            public int read(byte[] bytes, int from, int most) throws IOException {
                int count = source.read(bytes, from, most);
                for (int i = from; i < from + count; i++) {
                    bytes[i] = bytes[i] == '\r' ? (byte) '\n' : bytes[i];
                }
                return count;
            }
        };
    }
}
