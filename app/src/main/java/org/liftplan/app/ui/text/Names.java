package org.liftplan.app.ui.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Catalog ids as Google's own pages write them. */
public final class Names {
    private static final Set<String> ACRONYMS = Set.of("ssd", "hdd", "emea", "apac");

    private Names() {}

    public static String gpu(String model) {
        return "NVIDIA "
                + model.replace("nvidia-", "")
                        .replace("tesla-", "")
                        .replace('-', ' ')
                        .toUpperCase(Locale.ROOT);
    }

    public static String storage(String product) {
        return words(product.replaceFirst("^gcs", "cloud-storage").replaceFirst("^pd", "persistent-disk"));
    }

    /** An id with dashes as a title. */
    public static String words(String id) {
        return Arrays.stream(id.split("-", -1))
                .map(word -> ACRONYMS.contains(word) || word.isEmpty()
                        ? word.toUpperCase(Locale.ROOT)
                        : word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining(" "));
    }
}
