package org.liftplan.app.ui.help;

import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Liftplan's notice, then the credits and licences of the libraries in an installed package, then its own licence. */
final class LegalNotices {
    private LegalNotices() {}

    static List<String> lines() {
        try {
            return Stream.of(inJar("NOTICE"), besideJar("THIRD-PARTY.txt"), inJar("LICENSE"))
                    .map(bytes -> new String(bytes, StandardCharsets.UTF_8))
                    .filter(notice -> !notice.isEmpty())
                    .flatMap(notice -> (notice + "\n").lines())
                    .toList();
        } catch (IOException | URISyntaxException e) {
            return List.of();
        }
    }

    private static byte[] inJar(String name) throws IOException {
        try (InputStream in = LegalNotices.class.getResourceAsStream("/META-INF/liftplan/" + name)) {
            return in == null ? new byte[0] : in.readAllBytes();
        }
    }

    private static byte[] besideJar(String name) throws IOException, URISyntaxException {
        URL jar = LegalNotices.class.getProtectionDomain().getCodeSource().getLocation();
        Path file = Path.of(jar.toURI()).resolveSibling(name);
        return Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    }
}
