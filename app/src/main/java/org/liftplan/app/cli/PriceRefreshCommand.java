package org.liftplan.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.service.PriceUpdates;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "refresh",
        description =
                "Fetch today's prices from Google into a new catalog, with the API key in GOOGLE_API_KEY. Saved scenarios keep theirs.")
final class PriceRefreshCommand extends Subcommand {
    @Mixin
    private SourceOptions source = new SourceOptions();

    @Override
    public void run() {
        PriceUpdates.Source from = source.resolve(this);
        try (Liftplan liftplan = openStore()) {
            PriceChangeOutput.stored(
                    terminal(),
                    liftplan,
                    terminal().withProgress(progress -> liftplan.priceUpdates().refresh(from, briefly(progress))));
        }
    }

    /** The terminal's bar has room for one word. */
    private static Progress briefly(Progress progress) {
        return (stage, fraction) -> progress.report(stage.split(" ", -1)[0], fraction);
    }

    @Command(name = "snapshot", description = "For a release: write the bundled catalog's tables with today's prices.")
    static final class Snapshot extends Subcommand {
        @Mixin
        private SourceOptions source = new SourceOptions();

        @Option(names = "--out", required = true, paramLabel = "DIR", description = "The snapshot's folder.")
        private Path folder = Path.of("");

        @Override
        public void run() {
            PriceUpdates.Source from = source.resolve(this);
            try (Liftplan liftplan = Liftplan.withoutStore()) {
                PriceUpdates.Update update = terminal()
                        .withProgress(
                                progress -> liftplan.priceUpdates().writeSnapshot(from, folder, briefly(progress)));
                update.notes().forEach(terminal()::warn);
                terminal()
                        .result(() -> PriceChangeOutput.json(update.changes()).put("warnings", update.notes()), () -> {
                            terminal()
                                    .line("Wrote the snapshot of "
                                            + update.changes().to() + " to " + folder);
                            PriceChangeOutput.print(terminal(), update.changes(), false);
                        });
            }
        }
    }

    /** No option takes the key itself, since other users can read a command line. */
    static final class SourceOptions {
        private static final int LONGEST_KEY_FILE = 4096;

        @Option(
                names = "--endpoint",
                paramLabel = "URL",
                description = "In place of https://cloudbilling.googleapis.com.")
        private @Nullable String endpoint;

        @Option(
                names = "--key-file",
                paramLabel = "FILE",
                description = "A file that holds the API key, in place of GOOGLE_API_KEY.")
        private @Nullable Path keyFile;

        @Option(
                names = "--timeout",
                paramLabel = "SECONDS",
                description = "How long to wait for each page. Default: 60.")
        private long seconds = PriceUpdates.Source.USUAL.timeout().toSeconds();

        PriceUpdates.Source resolve(Subcommand command) {
            if (seconds < 1 || seconds > 3600) {
                throw command.wrongUsage("Give --timeout as 1 to 3600 seconds.");
            }
            return new PriceUpdates.Source(
                    endpoint,
                    keyFile == null ? System.getenv("GOOGLE_API_KEY") : read(keyFile),
                    Duration.ofSeconds(seconds));
        }

        private static String read(Path file) {
            try (InputStream in = Files.newInputStream(file)) {
                return new String(in.readNBytes(LONGEST_KEY_FILE), StandardCharsets.UTF_8);
            } catch (IOException e) {
                // The path is not repeated, as it may be the key itself, given by mistake.
                throw new Refusal("Cannot read the file that --key-file names. Check its path and permissions.");
            }
        }
    }
}
