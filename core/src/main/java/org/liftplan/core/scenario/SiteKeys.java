package org.liftplan.core.scenario;

import static org.liftplan.core.settings.Section.FILE;
import static org.liftplan.core.settings.Section.ON_PREMISES;
import static org.liftplan.core.settings.ValueType.flag;
import static org.liftplan.core.settings.ValueType.group;
import static org.liftplan.core.settings.ValueType.list;
import static org.liftplan.core.settings.ValueType.number;
import static org.liftplan.core.settings.ValueType.whole;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.liftplan.core.settings.Key;
import org.liftplan.core.settings.Section;
import org.liftplan.core.settings.Unit;
import org.liftplan.core.settings.ValueType;

/** The settings of a scenario that are about the site's own cluster: its nodes, what it costs, and what a hybrid keeps of it. */
public final class SiteKeys {
    private static final List<Key<?>> ALL = new ArrayList<>();
    private static final Unit IN_YEARS = new Unit("years", " years");

    public static final Key<List<NodeGroup>> SITE_NODES = key(
                    "site.nodes", list(NodeGroup::read, NodeGroup::write), List.of())
            .in(FILE, "Your nodes", "The nodes of your own cluster.  A hybrid keeps some of them.");

    public static final Key<Boolean> ON_PREM =
            key("onPrem", group(), false).in(FILE, "Costs of staying", "What your own cluster costs, for comparison.");
    public static final Key<Optional<Double>> HARDWARE_USD = optional("onPrem.hardwareUsd", number(0, 1e10, Unit.USD))
            .in(ON_PREMISES, "Hardware, to buy again", "What it would cost to replace the cluster.");
    public static final Key<Optional<Double>> AGE_YEARS = optional("onPrem.ageYears", number(0, 50, IN_YEARS))
            .in(
                    ON_PREMISES,
                    "Age of the hardware",
                    "How old it is today. It is bought again when its age reaches its life.");
    public static final Key<Double> LIFE_YEARS = key("onPrem.lifeYears", number(1, 20, IN_YEARS), 5.0)
            .in(ON_PREMISES, "Life of the hardware", "How long it serves before it is bought again.");
    public static final Key<Optional<Double>> POWER_KW = optional("onPrem.kw", number(0, 1e6, new Unit("kW", " kW")))
            .in(ON_PREMISES, "Mean power drawn", "The draw of the hardware, before cooling.");
    public static final Key<Double> PUE = key("onPrem.pue", number(1, 5, new Unit("×", "")), 1.5)
            .in(ON_PREMISES, "Cooling factor (PUE)", "The power of the whole room over that of the hardware.");
    public static final Key<Optional<Double>> USD_PER_KWH = optional("onPrem.usdPerKwh", number(0, 10, Unit.USD))
            .in(ON_PREMISES, "Electricity, each kWh", "The price of a kilowatt-hour.");
    public static final Key<Optional<Double>> STAFF_USD = optional("onPrem.staffUsdPerYear", number(0, 1e10, Unit.USD))
            .in(ON_PREMISES, "Staff, a year", "The cost of the people who run the cluster.");
    public static final Key<Optional<Double>> SUPPORT_USD = optional(
                    "onPrem.supportUsdPerYear", number(0, 1e10, Unit.USD))
            .in(ON_PREMISES, "Support, a year", "The cost of contracts for support and maintenance.");
    public static final Key<Optional<Double>> SPACE_USD = optional("onPrem.spaceUsdPerYear", number(0, 1e10, Unit.USD))
            .in(ON_PREMISES, "Space, a year", "The cost of the room or the racks.");
    public static final Key<Integer> YEARS = key("onPrem.years", whole(1, 5), 5)
            .in(ON_PREMISES, "Years compared", "How far the comparison looks ahead.");
    public static final Key<Double> WORK_GROWTH = key("onPrem.growthPercent", number(-90, 1000, Unit.PERCENT), 0.0)
            .in(ON_PREMISES, "Growth of work, a year", "How much the work grows in each year of the comparison.");
    public static final Key<Double> MIGRATION_USD = key("onPrem.migrationUsd", number(0, 1e10, Unit.USD), 0.0)
            .in(
                    ON_PREMISES,
                    "Migrating, once",
                    "The cost of porting, training and setting up, whether you move or burst.");
    public static final Key<Double> DISCOUNT_PERCENT = key("onPrem.discountPercent", number(0, 50, Unit.PERCENT), 0.0)
            .in(
                    ON_PREMISES,
                    "Discount rate, a year",
                    "How much less a payment counts for each year that it lies ahead.");
    public static final Key<Boolean> STORAGE_GROWS = key("onPrem.storageGrows", flag(), true)
            .advanced()
            .in(
                    ON_PREMISES,
                    "Storage grows with the work",
                    "Storage that has a growth of its own follows that instead.");
    public static final Key<Optional<Double>> STORAGE_PERCENT = optional(
                    "onPrem.storagePercent", number(0, 100, Unit.PERCENT))
            .advanced()
            .in(
                    ON_PREMISES,
                    "Share of the hardware that is storage",
                    "This part grows with the data, and the rest with the work.");

    public static final Key<Boolean> HYBRID = key("hybrid", group(), false)
            .forRuns()
            .in(Section.HYBRID, "Keep some of your own nodes", "Runs go to the cloud only when those nodes are full.");
    public static final Key<List<NodeGroup>> KEPT_NODES = key(
                    "hybrid.nodes", list(NodeGroup::readSized, NodeGroup::write), List.of())
            .forRuns()
            .shownIf(HYBRID, true)
            .in(Section.HYBRID, "Nodes kept", "Your own nodes that stay in service.");
    public static final Key<Optional<Double>> MAX_WAIT_MINUTES = key(
                    "hybrid.maxWaitMinutes", number(0, 1e6, Unit.MINUTES).optional(), Optional.of(60.0))
            .forRuns()
            .shownIf(HYBRID, true)
            .in(
                    Section.HYBRID,
                    "Longest wait before a run bursts",
                    "With 0 it goes to the cloud at once, and with no value never.");
    public static final Key<Optional<Double>> KEPT_PERCENT = optional(
                    "hybrid.keptPercent", number(0, 100, Unit.PERCENT))
            .forRuns()
            .advanced()
            .shownIf(HYBRID, true)
            .in(
                    Section.HYBRID,
                    "Their share of your cluster's cost",
                    "Without a value, it follows their CPUs, memory and GPUs.");
    public static final Key<Optional<Double>> RETURNED_GIB = optional(
                    "hybrid.returnedGibPerCpuHour", number(0, 1e4, Unit.GIB))
            .forRuns()
            .shownIf(HYBRID, true)
            .in(
                    Section.HYBRID,
                    "Data sent back, each CPU-hour",
                    "Without a value, a burst run sends back all that it wrote.");

    private SiteKeys() {}

    static List<Key<?>> all() {
        return List.copyOf(ALL);
    }

    private static <T> Key.Builder<T> key(String path, ValueType<T> type, T defaultValue) {
        return new Key.Builder<>(ALL, path, type, defaultValue);
    }

    private static <T> Key.Builder<Optional<T>> optional(String path, ValueType<T> type) {
        return key(path, type.optional(), Optional.empty());
    }
}
