package org.liftplan.core.service;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.liftplan.core.store.BackupZip;
import org.liftplan.core.support.ExportFolder;
import org.liftplan.core.task.Refusal;

/**
 * Decides whether a file may be written. An input and anything in a data folder are never replaced. Another file is
 * replaced only if it is empty or of the kind being written, or if the user says so.
 */
public final class FileGuard {
    /** How many levels deep Liftplan's own files lie in a data folder. */
    private static final int DATA_FOLDER_DEPTH = 2;

    private final List<Path> dataFolders;
    private final Supplier<List<String>> importedFiles;
    private final Set<Path> inputs = ConcurrentHashMap.newKeySet();

    /** The files that were made since a folder was last read, which therefore were not read as part of one. */
    private final Set<Path> created = ConcurrentHashMap.newKeySet();

    FileGuard(List<Path> dataFolders, Supplier<List<String>> importedFiles) {
        this.dataFolders = dataFolders;
        this.importedFiles = importedFiles;
    }

    /** Protects a file or a folder that is about to be read, and returns it. */
    public Path input(Path fileOrFolder) {
        inputs.add(fileOrFolder);
        if (Files.isDirectory(fileOrFolder)) {
            created.clear();
        }
        return fileOrFolder;
    }

    /**
     * Refuses a file that must not be written. Ask before the work of making its content.
     *
     * @param overwrite whether the user has agreed to replace a file of another kind
     */
    public OutputFile approve(Path file, FileKind kind, boolean overwrite) {
        return new OutputFile(this, file, kind, overwrite);
    }

    /** Makes the changes of an {@link ExportFolder}, once every one of them is approved. */
    void change(Map<Path, String> written, List<Path> deleted) {
        Function<Path, OutputFile> approve = file -> approve(file, FileKind.EXPORT, false);
        Map<OutputFile, String> approved = new LinkedHashMap<>();
        written.forEach((file, text) -> approved.put(approve.apply(file), text));
        deleted.stream().map(approve).toList().forEach(OutputFile::delete);
        approved.forEach((file, text) -> file.write(out -> out.write(text.getBytes(StandardCharsets.UTF_8))));
    }

    void created(Path target) {
        created.add(target);
    }

    /** Refuses a file that must not be replaced. {@code file} is as the user gave it, and {@code target} is its real path. */
    void check(Path file, Path target, FileKind kind, boolean overwrite) {
        if (BackupZip.isOwnName(target)) {
            throw refusal(file, "a data folder's own file has that name. Choose another");
        }
        if (Files.exists(target)) {
            try {
                checkReplacing(file, target, kind, overwrite);
            } catch (IOException e) {
                throw Refusal.of("write", file, e);
            }
        }
    }

    private void checkReplacing(Path file, Path target, FileKind kind, boolean overwrite) throws IOException {
        for (Path folder : dataFolders) {
            if (RealPaths.isIn(folder, DATA_FOLDER_DEPTH, target)) {
                throw refusal(file, "it is in the data folder " + folder + ". Choose another place");
            }
        }
        List<Path> stored = importedFiles.get().stream()
                .flatMap(imported -> placesOf(imported, target))
                .toList();
        if (stored.stream().anyMatch(input -> RealPaths.isSame(input, target))) {
            throw refusal(file, "a stored workload was imported from it. Choose another name");
        }
        if (inputs.stream().anyMatch(input -> RealPaths.isSame(input, target))) {
            throw refusal(file, "Liftplan reads it, and never replaces an input. Choose another name");
        }
        boolean sameKind = kind.matches(target);
        // An earlier report that lies among the logs is no part of the history.
        if (!sameKind || (kind.isImported() && !created.contains(target))) {
            for (Path folder : Stream.concat(inputs.stream(), stored.stream()).toList()) {
                if (Files.isDirectory(folder) && RealPaths.isIn(folder, Integer.MAX_VALUE, target)) {
                    throw refusal(file, "it is part of the history in " + folder + ". Choose another name");
                }
            }
        }
        if (!sameKind && !overwrite && Files.size(target) > 0) {
            throw refusal(
                    file,
                    "a file of that name is there, and it is not " + kind.words()
                            + ". Choose another name, or add --overwrite to replace it");
        }
    }

    /**
     * Where an imported file may be. Some imports have only the relative path that was typed, so it is tried from the
     * current folder and from each folder above the target.
     */
    private static Stream<Path> placesOf(String imported, Path target) {
        try {
            Path path = Path.of(imported);
            return path.isAbsolute() || imported.matches("[./\\\\]*")
                    ? Stream.of(path)
                    : Stream.concat(
                            Stream.of(path),
                            Stream.iterate(target.getParent(), Objects::nonNull, Path::getParent)
                                    .map(folder -> folder.resolve(path)));
        } catch (InvalidPathException ofAnotherSystem) {
            return Stream.empty();
        }
    }

    private static Refusal refusal(Path file, String why) {
        return new Refusal("Cannot write " + file + ": " + why + ". Nothing was changed.");
    }
}
