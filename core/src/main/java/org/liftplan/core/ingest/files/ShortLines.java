package org.liftplan.core.ingest.files;

import java.io.IOException;
import java.io.InputStream;
import org.liftplan.core.task.Refusal;

/** Refuses a line that is too long to be a job's before any reader holds it. It looks only at the end of each read. */
final class ShortLines extends BlockStream {
    private static final int LONGEST_MIB = 16;
    private static final int LARGEST_READ = 1 << 20;

    private final String file;
    private final InputStream in;
    private int length;

    ShortLines(String file, InputStream in) {
        this.file = file;
        this.in = in;
    }

    @Override
    public int read(byte[] bytes, int from, int most) throws IOException {
        int count = in.read(bytes, from, Math.min(most, LARGEST_READ));
        int tail = 0;
        while (tail < count && bytes[from + count - 1 - tail] != '\n') {
            tail++;
        }
        length = tail < count ? tail : length + tail;
        if (length > LONGEST_MIB << 20) {
            throw new Refusal(file + " has a line of over " + LONGEST_MIB
                    + " MiB, which is the limit. Export it again, with a line for each job.");
        }
        return count;
    }
}
