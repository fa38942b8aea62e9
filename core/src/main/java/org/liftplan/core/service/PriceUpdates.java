package org.liftplan.core.service;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.PriceEffect;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioCheck;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogChanges;
import org.liftplan.pricing.CatalogFault;
import org.liftplan.pricing.CatalogFile;
import org.liftplan.pricing.CatalogId;
import org.liftplan.pricing.CatalogOrigin;
import org.liftplan.pricing.billing.BillingAccess;
import org.liftplan.pricing.billing.PriceRefresh;

/** Brings in new price catalogs, and moves saved scenarios to them when asked. A catalog is named as in {@link Prices#catalog}. */
public final class PriceUpdates {
    private static final String KEY = "google-api-key";
    private static final String UNCHANGED = " The stored prices are unchanged.";

    private final Liftplan liftplan;
    private final Prices prices;

    /**
     * Where to fetch prices.
     *
     * @param endpoint null for Google's own, or that of the system property {@code liftplan.billingEndpoint}
     * @param apiKey null for the one that {@link #useKey} was given, which is sent to no endpoint named here
     * @param timeout for each page
     */
    public record Source(
            @Nullable String endpoint, @Nullable String apiKey, Duration timeout) {
        public static final Source USUAL = new Source(null, null, Duration.ofMinutes(1));

        @Override
        public String toString() {
            return "the Cloud Billing Catalog";
        }
    }

    /**
     * The result of a refresh, or of importing a catalog.
     *
     * @param changes from the catalog that was the newest before it
     * @param added false if the same prices were already here
     */
    public record Update(CatalogChanges changes, boolean added, List<String> notes) {}

    /** A refresh, and whether the key that was typed for it is in the system's keyring. */
    public record KeyedUpdate(Update update, boolean keyInKeyring) {}

    PriceUpdates(Liftplan liftplan) {
        this.liftplan = liftplan;
        this.prices = liftplan.prices();
    }

    public boolean hasKey() {
        return liftplan.vault().find(KEY).isPresent();
    }

    /** Holds an API key until Liftplan closes. Returns whether it is also in the system's keyring. */
    public boolean useKey(String apiKey, boolean remember) {
        liftplan.vault().hold(KEY, apiKey.strip());
        return remember && liftplan.vault().remember(KEY, apiKey.strip());
    }

    /** Returns whether there is a key all the same, as when the keyring would not let it go. */
    public boolean forgetKey() {
        liftplan.vault().forget(KEY);
        return hasKey();
    }

    /** Stores today's prices as a new catalog, whole or not at all. No saved scenario moves. */
    public Update refresh(Source source, Progress progress) {
        PriceRefresh refresh = fetch(source, prices.newest(), progress);
        progress.advance("Storing the catalog", 0.98);
        return add(refresh.file(), CatalogOrigin.REFRESHED, refresh.findings().notes());
    }

    /** Refreshes with a key that the user has just typed, or with the usual one if that is blank. Only a key that has worked is kept. */
    public KeyedUpdate refreshWithKey(String typed, boolean remember, Progress progress) {
        Update update = refresh(new Source(null, typed, Source.USUAL.timeout()), progress);
        return new KeyedUpdate(update, !typed.isBlank() && useKey(typed, remember));
    }

    /** Writes a catalog as a file for another machine. It holds list prices only: overrides belong to scenarios. */
    public CatalogId exportFile(String catalog, OutputFile file) {
        CatalogId id = prices.idOf(catalog);
        byte[] zip = prices.file(id).toZip();
        file.write(out -> out.write(zip));
        return id;
    }

    public Update importFile(Path file) {
        CatalogFile read;
        try (InputStream in =
                new BufferedInputStream(Files.newInputStream(liftplan.guard().input(file)))) {
            read = CatalogFile.fromZip(in);
            read.readChecked();
        } catch (IOException e) {
            throw Refusal.of("read", file, e);
        } catch (CatalogFault e) {
            throw new Refusal(file + ": " + e.getMessage(), e);
        }
        // Allow one day, since the file may come from a time zone that is ahead.
        if (read.id().date().isAfter(today().plusDays(1))) {
            throw new Refusal(file + " is dated " + read.id().date()
                    + ", which is yet to come. Check the clocks of both machines.");
        }
        return add(read, CatalogOrigin.IMPORTED, List.of());
    }

    /** Deletes a catalog, unless a saved scenario uses it. */
    public CatalogId delete(String catalog) {
        CatalogId id = prices.idOf(catalog);
        List<String> users = scenariosUsing(id);
        if (!users.isEmpty()) {
            throw new Refusal("The catalog " + id + " is used by " + String.join(", ", users)
                    + ". Move those scenarios to another first.");
        }
        prices.delete(id);
        return id;
    }

    /** The names of the saved scenarios that are pinned to a catalog. */
    public List<String> scenariosUsing(CatalogId catalog) {
        return saved().stream()
                .filter(scenario -> scenario.get(Keys.PRICES).equals(catalog.toString()))
                .map(Scenario::name)
                .toList();
    }

    /** How a catalog differs from the one before it. Refused for the earliest. */
    public CatalogChanges changesInto(String catalog) {
        CatalogId id = prices.idOf(catalog);
        CatalogId before = prices.catalogs().lowerKey(id);
        if (before == null) {
            throw new Refusal("No catalog is earlier than " + id
                    + ". Refresh or import prices to get another, or name the one to compare with.");
        }
        return changes(before.toString(), catalog);
    }

    public CatalogChanges changes(String from, String to) {
        return CatalogChanges.between(prices.catalog(from), prices.catalog(to));
    }

    /** For each saved scenario that uses another catalog, what this one would do to it. Nothing is changed. */
    public List<PriceEffect> effects(String catalog, @Nullable String workloadName, Progress progress) {
        Workload workload = workloadName == null ? null : liftplan.workloads().open(workloadName);
        String to = prices.idOf(catalog).toString();
        List<Scenario> others = saved().stream()
                .filter(scenario -> !scenario.get(Keys.PRICES).equals(to))
                .map(scenario -> workloadName == null
                        ? scenario
                        : scenario.orSiteOf(liftplan.workloads().site(workloadName)))
                .toList();
        List<PriceEffect> effects = new ArrayList<>();
        for (Scenario scenario : others) {
            progress.advance("Pricing scenarios", (double) effects.size() / others.size());
            effects.add(effect(scenario, scenario.with(Keys.PRICES, to), workload));
        }
        return effects;
    }

    /** Pins saved scenarios to a catalog: all of them, or none. Their overrides go with them. */
    public void move(List<String> scenarios, String catalog) {
        String to = prices.idOf(catalog).toString();
        Scenarios stored = liftplan.scenarios();
        List<Scenario> moved = scenarios.stream()
                .map(name -> stored.open(name).with(Keys.PRICES, to))
                .toList();
        moved.forEach(scenario -> obstacle(scenario).ifPresent(why -> {
            throw new Refusal("\"" + scenario.name() + "\" cannot move to " + to + ", so none was moved. " + why);
        }));

        liftplan.database().atomically(() -> moved.forEach(stored::save));
    }

    private PriceEffect effect(Scenario now, Scenario moved, @Nullable Workload workload) {
        Optional<String> obstacle = obstacle(moved);
        if (workload == null || obstacle.isPresent()) {
            return new PriceEffect(
                    now.name(), now.get(Keys.PRICES), null, null, false, obstacle.isEmpty(), obstacle.orElse(""));
        }
        try {
            Estimate before = liftplan.estimates().estimate(workload, now).withFigure();
            Estimate after = liftplan.estimates().estimate(workload, moved).withFigure();
            boolean monthly = before.monthlyUsd() != null && after.monthlyUsd() != null;
            String remark = before.pricedRuns() == after.pricedRuns()
                    ? ""
                    : "It would price " + Words.count(after.pricedRuns(), "run") + ", where it now prices "
                            + Words.number((double) before.pricedRuns()) + ".";
            Function<Estimate, @Nullable Double> usd = monthly ? Estimate::monthlyUsd : Estimate::totalUsd;
            return new PriceEffect(
                    now.name(), now.get(Keys.PRICES), usd.apply(before), usd.apply(after), monthly, true, remark);
        } catch (Refusal e) {
            return new PriceEffect(now.name(), now.get(Keys.PRICES), null, null, false, true, Refusal.explain(e));
        }
    }

    private Optional<String> obstacle(Scenario moved) {
        try {
            ScenarioCheck.names(prices.catalogFor(moved), moved);
            return Optional.empty();
        } catch (BadSetting e) {
            return Optional.of(Refusal.explain(e));
        }
    }

    private List<Scenario> saved() {
        return liftplan.hasStore() ? liftplan.scenarios().all() : List.of();
    }

    PriceRefresh fetch(Source source, Catalog last, Progress progress) {
        String key = Optional.ofNullable(source.apiKey())
                .filter(given -> !given.isBlank())
                .or(() -> source.endpoint() == null ? liftplan.vault().find(KEY) : Optional.empty())
                .orElseThrow(() -> new Refusal(
                        "A refresh needs an API key from a Google Cloud project that has the Cloud Billing API enabled."
                                + " Put it in GOOGLE_API_KEY, or give it on the Prices screen."));
        String endpoint = Objects.requireNonNullElse(
                source.endpoint(), System.getProperty("liftplan.billingEndpoint", BillingAccess.GOOGLE));
        // A clock that is behind must not hide the new prices under older ones.
        LocalDate day = Collections.max(List.of(today(), last.asOf()));
        try {
            return PriceRefresh.fetch(BillingAccess.of(endpoint, key, source.timeout()), last, day, progress::advance);
        } catch (CatalogFault e) {
            throw new Refusal(e.getMessage() + UNCHANGED);
        }
    }

    private Update add(CatalogFile file, CatalogOrigin origin, List<String> findings) {
        NavigableMap<CatalogId, CatalogOrigin> before = prices.catalogs();
        CatalogId id = prices.add(file, origin);
        boolean added = !before.containsKey(id);
        List<String> notes = new ArrayList<>(findings);
        if (origin == CatalogOrigin.IMPORTED && !id.equals(file.id())) {
            notes.add("The file's catalog " + file.id() + " is named " + id
                    + " here. Use that name in scenario files that came with it.");
        }
        if (id.compareTo(before.lastKey()) < 0) {
            notes.add(before.lastKey() + " is later, so new scenarios still start from that.");
        }
        return new Update(changes(before.lastKey().toString(), id.toString()), added, notes);
    }

    private static LocalDate today() {
        return LocalDate.now(ZoneId.systemDefault());
    }
}
