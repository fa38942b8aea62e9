package org.liftplan.core.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import org.h2.store.fs.FileBaseDefault;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;
import org.h2.store.fs.retry.FilePathRetryOnInterrupt;

/** Stands in for H2's {@code retry:} file system, and calls a test before, within and after each write. */
public final class WatchedDisk extends FilePathWrapper {
    private static final int PAGE = 4096;
    private static volatile Moment moment = () -> {};

    /** A point at which a process could die, or a disk fill. */
    interface Moment {
        void reached() throws IOException;
    }

    static void watch(Moment watcher) {
        moment = watcher;
        FilePath.register(new WatchedDisk());
    }

    static void stop() {
        moment = () -> {};
        FilePath.register(new FilePathRetryOnInterrupt());
    }

    @Override
    public String getScheme() {
        return "retry";
    }

    @Override
    public FileChannel open(String mode) throws IOException {
        FileChannel file = getBase().open(mode);
        return new FileBaseDefault() {
            @Override
            public int write(ByteBuffer source, long position) throws IOException {
                moment.reached();
                int end = source.limit();
                int half = source.remaining() / 2 / PAGE * PAGE;
                int written = 0;
                if (half > 0) {
                    written = file.write(source.limit(source.position() + half), position);
                    source.limit(end);
                    moment.reached();
                }
                return written + file.write(source, position + written);
            }

            @Override
            protected void implTruncate(long size) throws IOException {
                moment.reached();
                file.truncate(size);
            }

            @Override
            public void force(boolean metaData) throws IOException {
                moment.reached();
            }

            @Override
            public int read(ByteBuffer target, long position) throws IOException {
                return file.read(target, position);
            }

            @Override
            public long size() throws IOException {
                return file.size();
            }

            @Override
            public FileLock tryLock(long position, long size, boolean shared) throws IOException {
                return file.tryLock(position, size, shared);
            }

            @Override
            protected void implCloseChannel() throws IOException {
                file.close();
            }
        };
    }
}
