package org.liftplan.core.ingest.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.ingest.NoHistory;

/** A file as UTF-8 without a byte-order mark, and a copy of its first whole lines. */
final class Text {
    private static final int HEAD_BYTES = 256 << 10;

    private final byte[] head;
    private final InputStream stream;

    private final @Nullable Charset marked;
    private final boolean hasMore;

    private Text(byte[] head, InputStream stream, @Nullable Charset marked, boolean hasMore) {
        this.marked = marked;
        this.hasMore = hasMore;
        this.head = head;
        this.stream = stream;
    }

    static Text of(String file, InputStream source) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(source)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        InputStream in = !marked.hasBOM() || marked.hasBOM(ByteOrderMark.UTF_8)
                ? marked
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(marked, marked.getBOMCharsetName()))
                        .setCharset(UTF_8)
                        .get();
        byte[] start = in.readNBytes(HEAD_BYTES);
        String text = new String(start, StandardCharsets.ISO_8859_1);
        if (text.isBlank()) {
            throw new NoHistory(file, "is empty.");
        }
        if (text.chars().filter(character -> character < '\t').count() > 1 + start.length / 100) {
            throw new NoHistory(
                    file, "is not text, or is UTF-16 without a byte-order mark. If it holds jobs, save it as UTF-8.");
        }
        if (text.indexOf('\n') < 0 && text.strip().indexOf('\r') >= 0) {
            return of(file, withLineFeeds(new SequenceInputStream(new ByteArrayInputStream(start), in)));
        }
        int wholeLines =
                start.length < HEAD_BYTES || text.indexOf('\n') < 0 ? start.length : text.lastIndexOf('\n') + 1;
        return new Text(
                Arrays.copyOf(start, wholeLines),
                new SequenceInputStream(new ByteArrayInputStream(start), in),
                marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : null,
                start.length == HEAD_BYTES);
    }

    byte[] head() {
        return head;
    }

    /** The encoding that its byte-order mark gave, if it had one. */
    @Nullable
    Charset marked() {
        return marked;
    }

    /** Whether it may go on after its head. */
    boolean hasMore() {
        return hasMore;
    }

    /** All of the text, from its start. */
    InputStream stream() {
        return stream;
    }

    /** Excel's "Macintosh" CSV ends its lines with a carriage return alone. */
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
