package org.liftplan.core.ingest.spark;

import com.google.common.collect.ImmutableSortedMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.regex.Pattern;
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

    /** Each costs two references for a setting, where a tree costs five times that. */
    private final Map<List<Map.Entry<String, String>>, Map<String, String>> maps = new HashMap<>();

    Map<String, String> of(SortedMap<String, String> raw) {
        if (screened.size() > MOST_REMEMBERED) {
            screened.clear();
        }
        List<Map.Entry<String, String>> kept = new ArrayList<>();
        raw.forEach((key, value) ->
                screened.computeIfAbsent(Map.entry(key, value), this::screen).ifPresent(kept::add));
        return maps.computeIfAbsent(List.copyOf(kept), ImmutableSortedMap::copyOf);
    }

    private Optional<Map.Entry<String, String>> screen(Map.Entry<String, String> setting) {
        String key = setting.getKey();
        return !key.startsWith("spark.") || OF_ONE_RUN.matcher(key).matches()
                ? Optional.empty()
                : Optional.of(
                        Map.entry(keys.computeIfAbsent(key, same -> same), Secrets.screened(key, setting.getValue())));
    }
}
