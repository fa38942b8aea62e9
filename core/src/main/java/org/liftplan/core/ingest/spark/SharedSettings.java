package org.liftplan.core.ingest.spark;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.ingest.yarn.Secrets;

/** Screens Spark settings for secrets and keeps equal ones once, since a recurring job has the same every time. */
final class SharedSettings {
    /** What differs at every run, and says nothing about the job. */
    private static final Pattern OF_ONE_RUN = Pattern.compile(
            "spark\\.(app\\.(id|name|startTime|submitTime|attempt\\.id|initial\\..*)|driver\\.(host|port|appUIAddress)"
                    + "|executor\\.id|yarn\\.app\\.(id|attemptId|container\\.log\\.dir)|yarn\\.cache\\..*|ui\\.proxyBase"
                    + "|fileserver\\.uri|repl\\.class\\.(uri|outputDir)|(externalBlockStore|tachyonStore)\\.folderName"
                    + "|org\\.apache\\.hadoop\\.yarn\\.server\\.webproxy\\..*)");

    private static final int MOST_REMEMBERED = 20_000;

    private final Map<Map.Entry<String, String>, Optional<Map.Entry<String, String>>> screened = new HashMap<>();
    private final Map<String, String> keys = new HashMap<>();
    private final Map<List<Map.Entry<String, String>>, Map<String, String>> maps = new HashMap<>();

    Map<String, String> of(SortedMap<String, String> raw) {
        if (screened.size() > MOST_REMEMBERED) {
            screened.clear();
        }
        List<Map.Entry<String, String>> kept = new ArrayList<>();
        raw.forEach((key, value) ->
                screened.computeIfAbsent(Map.entry(key, value), this::screen).ifPresent(kept::add));
        return maps.computeIfAbsent(List.copyOf(kept), InOrder::new);
    }

    private Optional<Map.Entry<String, String>> screen(Map.Entry<String, String> setting) {
        String key = setting.getKey();
        return !key.startsWith("spark.") || OF_ONE_RUN.matcher(key).matches()
                ? Optional.empty()
                : Optional.of(
                        Map.entry(keys.computeIfAbsent(key, same -> same), Secrets.screened(key, setting.getValue())));
    }

    /** A sorted map that costs one reference for each setting, where a tree costs ten times that. */
    private static final class InOrder extends AbstractMap<String, String> {
        private final List<Map.Entry<String, String>> entries;

        InOrder(List<Map.Entry<String, String>> entries) {
            this.entries = entries;
        }

        @Override
        public @Nullable String get(@Nullable Object key) {
            int at = key instanceof String name
                    ? Collections.binarySearch(entries, Map.entry(name, ""), Map.Entry.comparingByKey())
                    : -1;
            return at < 0 ? null : entries.get(at).getValue();
        }

        @Override
        public Set<Map.Entry<String, String>> entrySet() {
            return new AbstractSet<>() {
                @Override
                public Iterator<Map.Entry<String, String>> iterator() {
                    return entries.iterator();
                }

                @Override
                public int size() {
                    return entries.size();
                }
            };
        }
    }
}
