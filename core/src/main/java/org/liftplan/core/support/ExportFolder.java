package org.liftplan.core.support;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.liftplan.core.task.Refusal;

/** A folder to export into. It keeps a digest of each file written, so that the user's edits can be detected. */
public final class ExportFolder {

    private static final int VERSION = 1;

    private final Path root;
    private final String manifestName;
    private final Disk disk;

    /** Makes all the changes of an export, or refuses before it makes any. */
    @FunctionalInterface
    public interface Disk {
        void change(Map<Path, String> written, List<Path> deleted);
    }

    /** Each kind of export has a manifest of its own name, so that it never takes another kind's files for its own. */
    public ExportFolder(Path root, String manifestName, Disk disk) {
        this.root = root;
        this.manifestName = manifestName;
        this.disk = disk;
    }

    /** The files of earlier exports that are still there. */
    public List<String> earlierFiles() {
        return manifest().keySet().stream()
                .filter(path -> path.matches("[\\w./-]+") && Files.exists(root.resolve(path)))
                .toList();
    }

    /**
     * Writes an export, and returns a warning for each file that was kept as the user edited it.
     *
     * @param removable the files that are deleted if an earlier export wrote them and this one does not
     * @throws EditedFiles unless {@code overwrite}, if a file must change that the user has edited
     */
    public List<String> write(Map<String, String> files, Set<String> removable, boolean overwrite) {
        Map<String, String> before = manifest();
        Map<String, String> after = new TreeMap<>(before);
        files.forEach((path, text) -> after.put(path, digest(text.getBytes(StandardCharsets.UTF_8))));
        Set<String> outdated = new TreeSet<>(removable);
        outdated.removeIf(path -> !before.containsKey(path) || files.containsKey(path));
        after.keySet().removeAll(outdated);

        List<String> edited = Stream.concat(files.keySet().stream(), outdated.stream())
                .filter(path -> !overwrite
                        && onDisk(path)
                                .filter(now -> !now.equals(before.get(path)) && !now.equals(after.get(path)))
                                .isPresent())
                .toList();
        List<String> conflicts = edited.stream()
                .filter(path -> !Objects.equals(before.get(path), after.get(path)))
                .toList();
        if (!conflicts.isEmpty()) {
            throw new EditedFiles(root, conflicts);
        }
        Map<Path, String> written = new LinkedHashMap<>();
        files.forEach((path, text) -> {
            if (!edited.contains(path) && !onDisk(path).equals(Optional.ofNullable(after.get(path)))) {
                written.put(root.resolve(path), text);
            }
        });

        ObjectNode manifest = new ObjectMapper().createObjectNode().put("version", VERSION);
        after.forEach(manifest.putObject("files")::put);
        written.put(root.resolve(manifestName), manifest.toPrettyString() + "\n");
        disk.change(written, outdated.stream().map(root::resolve).toList());
        return edited.stream()
                .map(path -> "You edited " + path + ", so it was kept as it is.")
                .toList();
    }

    /** Reads the digests of the last export. If they are damaged, every file that differs counts as edited. */
    private Map<String, String> manifest() {
        JsonNode manifest;
        try {
            manifest = new ObjectMapper().readTree(Files.readAllBytes(root.resolve(manifestName)));
        } catch (IOException e) {
            return Map.of();
        }
        if (manifest.path("version").asInt() > VERSION) {
            throw new Refusal(root + " was exported by a newer Liftplan. Update Liftplan, or choose another folder.");
        }
        Map<String, String> digests = new TreeMap<>();
        manifest.path("files")
                .properties()
                .forEach(file -> digests.put(file.getKey(), file.getValue().asText()));
        return digests;
    }

    private Optional<String> onDisk(String path) {
        Path file = root.resolve(path);
        try {
            return Files.exists(file) ? Optional.of(digest(Files.readAllBytes(file))) : Optional.empty();
        } catch (IOException e) {
            throw Refusal.of("read", file, e);
        }
    }

    /** A digest that ignores line ends, since Git may change those. */
    private static String digest(byte[] content) {
        byte[] plain = new String(content, StandardCharsets.ISO_8859_1)
                .replace("\r\n", "\n")
                .getBytes(StandardCharsets.ISO_8859_1);
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(plain));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
