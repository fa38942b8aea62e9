package org.liftplan.core.service;

import java.util.List;
import org.liftplan.core.ingest.slurm.ExportCommand;

/**
 * A shell command to copy, for what sacct cannot tell. None installs anything or changes the cluster's data.
 *
 * @param note one line on how to use it
 */
public record Recipe(String title, String command, String note) {
    public static final Recipe STORAGE_SIZE = new Recipe(
            "Size of the shared storage",
            "df -Pk /data | awk 'NR == 2 {printf \"%.0f GiB\\n\", $3 / 1048576}'",
            "Put your NAS's mount point in place of /data. It counts the whole file system.");

    public static final Recipe COLD_SHARE = new Recipe(
            "How much of it is cold",
            "find /data -xdev -type f -printf '%k %n %A@ %T@\\n' | awk -v t=\"$(date -d '180 days ago' +%s)\""
                    + " '{k = $1 / $2; all += k; if ($3 < t && $4 < t) cold += k}"
                    + " END {printf \"%.1f of %.1f GiB cold (%.0f%%)\\n\", cold / 1048576, all / 1048576, all ? 100 * cold / all : 0}'",
            "Files not read or changed in 180 days. Run it as root at a quiet time; a noatime mount makes it too high.");

    public static final Recipe TRAFFIC_OUT = new Recipe(
            "Traffic out",
            "awk -v b=\"$(cat /sys/class/net/eth0/statistics/tx_bytes)\" '{printf \"%.0f GiB a month, from %.1f days\\n\", b / 2^30 * 2628000 / $1, $1 / 86400}' /proc/uptime",
            "Run it on the login or transfer node, with its outward interface in place of eth0. Traffic within the site counts too.");

    /** The windows overlap, so a job that was running at one export is complete in the next. cron needs each % escaped. */
    public static final Recipe MONTHLY_EXPORT = new Recipe(
            "Export every month",
            "0 3 1 * * "
                    + ExportCommand.since(
                                    "\"$(date -d '35 days ago' +%F)\"",
                                    "| gzip > \"$HOME/liftplan-$(date +%F).txt.gz\"")
                            .replace("%", "\\%"),
            "Add it with crontab -e, giving sacct its full path if cron cannot find it. Import each file into the same workload.");

    public static final List<Recipe> ALL = List.of(STORAGE_SIZE, COLD_SHARE, TRAFFIC_OUT, MONTHLY_EXPORT);
}
