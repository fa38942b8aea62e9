package org.liftplan.core.view;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import org.liftplan.core.databricks.plan.PlannedCluster;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.period.Periods;
import org.liftplan.core.scenario.Commitment;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.Setting;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.RateTitles;

/** Dates and settings in a report's words, which are the same in every locale. */
public final class Phrases {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM yyyy", Locale.ENGLISH);
    private static final DateTimeFormatter MOMENT = DateTimeFormatter.ofPattern("d MMMM yyyy, HH:mm", Locale.ENGLISH);

    private Phrases() {}

    public static String day(LocalDate day) {
        return DAY.format(day);
    }

    /** From its first day to its last, or with the times if it is short. */
    public static String span(Span span, ZoneId zone) {
        boolean brief = span.hours() < 48;
        DateTimeFormatter format = (brief ? MOMENT : DAY).withZone(zone);
        return format.format(Instant.ofEpochSecond(span.from())) + " to "
                + format.format(Instant.ofEpochSecond(brief ? span.to() : span.to() - 1));
    }

    /** A span's length to the nearest day or hour. A warning that a span is too short must not round it up. */
    public static String length(Span span) {
        long unit = span.hours() >= 48 ? 86_400 : span.hours() >= 2 ? 3600 : 1;
        return Periods.length(new Span(0, Math.round((double) span.seconds() / unit) * unit));
    }

    public static String placement(Scenario.Mode mode) {
        return Keys.MODE.type().choices().getOrDefault(Setting.wordFor(mode), "");
    }

    /** A setting with all its decimals. */
    public static String exact(double value) {
        return new DecimalFormat("#,##0.##########", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(value);
    }

    public static String commitment(Commitment commitment) {
        String what = commitment instanceof Commitment.Resources bought
                ? exact(bought.vcpus()) + " vCPUs and " + exact(bought.memoryGib()) + " GiB of " + bought.family()
                        + (bought.gpus() == 0
                                ? ""
                                : ", with " + exact(bought.gpus()) + " "
                                        + Objects.requireNonNullElse(bought.gpu(), "GPUs") + ",")
                : "Flexible, USD " + exact(((Commitment.Flexible) commitment).usdPerHour()) + " an hour";
        return what + " for " + Words.count(commitment.years(), "year");
    }

    public static String storage(Scenario.Storage storage) {
        Scenario.Backup backup = storage.backup();
        Scenario.Access access = storage.access();
        return exact(storage.gib()) + " GiB of " + storage.product()
                + (storage.minimumGib() == 0 ? "" : ", bought as at least " + exact(storage.minimumGib()) + " GiB")
                + (access.equals(Scenario.Access.NONE)
                        ? ""
                        : ", with " + exact(access.retrievedGib()) + " GiB retrieved, " + exact(access.writes())
                                + " writes and " + exact(access.reads()) + " reads a month")
                + (storage.growthPercentPerYear() == 0
                        ? ""
                        : ", growing " + exact(storage.growthPercentPerYear()) + "% a year")
                + (backup == null
                        ? ""
                        : ", with " + exact(backup.copies()) + " times as much backed up in " + backup.product());
    }

    /** As a director would hear of it. */
    public static String stored(Scenario.Storage storage) {
        return (storage.gib() < 1024
                        ? Words.number(storage.gib()) + " GiB"
                        : Words.number(storage.gib() / 1024) + " TiB")
                + " in " + RateTitles.storage(storage.product())
                + (storage.backup() == null ? " (no backup)" : " (with a backup)");
    }

    /** What a line pays for. */
    public static String meaning(Line line) {
        return switch (line) {
            case COMPUTE -> "Machines, while jobs run on them";
            case STARTUP -> "Machines, while they boot";
            case IDLE -> "The unused part of a pool's machines";
            case RERUNS -> "Work redone after Google takes a machine back, or a job outgrows its memory";
            case BOOT_DISKS -> "Each machine's own disk";
            case SCRATCH -> "Working disks for jobs";
            case DATABRICKS_DBUS -> "Databricks' own fee";
            case DATABRICKS_VMS -> "Machines under Databricks' clusters";
            case SERVERS -> "Machines that are always on, such as for login";
            case STORAGE -> "Shared data, and any backup of it that is listed";
            case EGRESS -> "Data sent out of Google Cloud";
            case NAT -> "The machines' gateway to the internet";
            case OTHER -> "Monthly costs that you gave";
            case KEPT_NODES -> "The part of your own cluster that stays";
            case COMMITMENTS -> "Fees that are owed, used or not";
            case DISCOUNTS -> "Use that commitments cover, and other discounts";
        };
    }

    /** What one node of a run asked for. */
    public static String shape(Shape shape, NumberStyle numbers) {
        return numbers.count(shape.cpus(), "CPU") + ", "
                + (shape.memoryMib() == Column.UNKNOWN ? "memory not stated" : numbers.gib(shape.memoryMib()))
                + (shape.gpus() <= 0 ? "" : ", " + Words.count(shape.gpus(), (shape.gpuType() + " GPU").strip()));
    }

    /** A VM's name. The window's narrow columns and charts leave out the GPU's maker. */
    public static String vm(String name, NumberStyle output) {
        return output == NumberStyle.WINDOW
                ? name.replaceAll("nvidia-(tesla-)?", "").replace(" x ", " × ")
                : name;
    }

    public static String compute(PlannedCluster.Compute compute) {
        return switch (compute) {
            case JOBS -> "Jobs";
            case ALL_PURPOSE -> "All-purpose";
        };
    }

    /** A wait or a run time, in its two largest units. */
    public static String duration(double seconds) {
        Duration time = Duration.ofSeconds(Math.round(seconds));
        if (time.toHours() > 0) {
            return time.toDays() > 0
                    ? time.toDays() + " d " + time.toHoursPart() + " h"
                    : time.toHours() + " h " + time.toMinutesPart() + " min";
        }
        return (time.toMinutes() > 0 ? time.toMinutes() + " min " : "") + time.toSecondsPart() + " s";
    }
}
