package org.liftplan.app.ui.session;

import static org.liftplan.app.ui.text.Texts.text;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.service.FileKind;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.service.Preferences;
import org.liftplan.core.service.Scenarios;
import org.liftplan.pricing.Catalog;

/** The stored scenarios, and which of them is being edited. Every edit saves itself. */
public final class ScenarioLibrary {

    private final Liftplan liftplan;
    private final Workers workers;
    private final ScenarioDraft draft;
    private final Supplier<String> workloadName;
    private final Consumer<List<String>> warnOfBackups;
    private final ObjectProperty<List<String>> names = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<String>> compared = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Catalog> catalog = new SimpleObjectProperty<>(Catalog.bundled());
    private final Map<String, Edit> unsaved = new ConcurrentHashMap<>();

    /** An edit of the current scenario that could not be saved, as on a full disk. */
    private volatile @Nullable Edit refused;

    /** One or more edits in a row. What they change of the costs of staying or the nodes is the workload's to keep. */
    private record Edit(String workload, Scenario before, Scenario after) {
        Edit then(Edit next) {
            return new Edit(workload, before, next.after);
        }
    }

    /** A scenario to show, and the names of all. */
    record Choice(Scenario scenario, List<String> names) {}

    ScenarioLibrary(
            Liftplan liftplan,
            Workers workers,
            ScenarioDraft draft,
            Supplier<String> workloadName,
            Consumer<List<String>> warnOfBackups) {
        this.warnOfBackups = warnOfBackups;
        this.liftplan = liftplan;
        this.workers = workers;
        this.draft = draft;
        this.workloadName = workloadName;
        draft.onEdit(this::saveSoon);
        draft.scenarioProperty().addListener((property, was, now) -> {
            if (!was.get(Keys.PRICES).equals(now.get(Keys.PRICES))) {
                workers.store(() -> liftplan.prices().catalogFor(now), catalog::set);
            }
        });
    }

    /** The catalog of the scenario that is being edited, without its overrides. Lists of regions and machines come from it. */
    public ObservableValue<Catalog> catalog() {
        return catalog;
    }

    public ObservableValue<List<String>> names() {
        return names;
    }

    /** The names of the scenarios that were last seen side by side, which a report then offers. */
    public ObjectProperty<List<String>> compared() {
        return compared;
    }

    public void open(String name) {
        switchTo(() -> stored().open(name));
    }

    public void duplicate() {
        Scenario current = draft.scenario();
        add(current, text("session.copy", current.name()));
    }

    public void create() {
        add(ScenarioFormat.defaults(), text("session.newScenario"));
    }

    /** Stores a scenario that was made from the current one under a name that is free, and switches to it. */
    public void add(Scenario scenario, String wantedName) {
        String parent = draft.scenario().name();
        switchTo(() -> saveAsNew(stored().withoutLent(scenario, parent), wantedName));
    }

    public void rename(String name) {
        Scenario current = draft.scenario();
        if (!name.isBlank() && !name.strip().equals(current.name())) {
            switchTo(() -> stored().rename(current, name.strip()));
        }
    }

    public void delete() {
        String name = draft.scenario().name();
        String workload = workloadName.get();
        workers.store(() -> stored().delete(name), warnOfBackups);
        switchTo(() -> lastUsedWith(workload).orElseGet(() -> baseline(workload, ScenarioFormat.defaults())));
    }

    public void importFile(Path file) {
        switchTo(() -> saveFile(file));
    }

    /** Stores a scenario file without switching to it. {@code then} gets the name that it was given. */
    public void keepFile(Path file, Consumer<String> then) {
        keep(() -> saveFile(file), then);
    }

    /** As {@link #keepFile}, for a scenario that was worked out. */
    public void keep(Scenario scenario, Consumer<String> then) {
        String parent = draft.scenario().name();
        keep(() -> saveAsNew(stored().withoutLent(scenario, parent), scenario.name()), then);
    }

    /** Pins saved scenarios to another catalog. The one being edited is read again if it is among them. */
    public void move(List<String> scenarios, String catalogName, Runnable then) {
        String current = draft.scenario().name();
        String workload = workloadName.get();
        Supplier<Optional<Scenario>> move = () -> {
            liftplan.priceUpdates().move(scenarios, catalogName);
            return Optional.of(current).filter(scenarios::contains).map(name -> stored().open(name, workload));
        };
        workers.store(move, moved -> {
            moved.filter(scenario -> scenario.name().equals(draft.scenario().name()))
                    .ifPresent(draft::load);
            then.run();
        });
    }

    /** The save dialog has already asked about replacing the file. */
    public void exportFile(Path file) {
        Scenario current = draft.scenario();
        workers.store(() -> Scenarios.write(current, liftplan.guard().approve(file, FileKind.SCENARIO, true)));
    }

    /**
     * The scenario that a workload was last shown with, if it is still stored. A new workload never takes over
     * another's: that one's storage and filters would give a wrong figure. Call it off the window's thread.
     */
    public Optional<Scenario> lastUsedWith(String workload) {
        List<String> all = stored().names();
        return Stream.concat(
                        liftplan.preferences().get(Preferences.SCENARIO_OF + workload).stream(),
                        Stream.of(Scenarios.baselineName(workload)))
                .filter(all::contains)
                .findFirst()
                .map(name -> stored().open(name, workload));
    }

    /** Stores a workload's first scenario. Call it off the window's thread. */
    Scenario baseline(String workload, Scenario assumptions) {
        String name = stored().freeName(Scenarios.baselineName(workload));
        return stored().saveEdit(workload, ScenarioFormat.defaults(), assumptions.with(Keys.NAME, name));
    }

    /** Remembers the scenario for a workload. Call it off the window's thread. */
    Choice choose(String workload, Scenario scenario) {
        refused = null;
        liftplan.preferences().set(Preferences.SCENARIO_OF + workload, scenario.name());
        return new Choice(scenario.orSiteOf(liftplan.workloads().site(workload)), stored().names());
    }

    /** A last try for an edit that could not be saved. Call it off the window's thread. */
    void saveAgain() {
        Optional.ofNullable(refused).ifPresent(this::save);
    }

    void show(Choice choice) {
        names.set(choice.names());
        draft.load(choice.scenario());
    }

    private void switchTo(Supplier<Scenario> scenario) {
        String workload = workloadName.get();
        workers.store(() -> choose(workload, scenario.get()), this::show);
    }

    private void keep(Supplier<Scenario> save, Consumer<String> then) {
        workers.store(() -> new Choice(save.get(), stored().names()), kept -> {
            names.set(kept.names());
            then.accept(kept.scenario().name());
        });
    }

    private Scenario saveFile(Path file) {
        Scenario read = Scenarios.read(liftplan.guard().input(file));
        return saveAsNew(read, read.name());
    }

    private Scenario saveAsNew(Scenario scenario, String wantedName) {
        return stored().save(scenario.with(Keys.NAME, stored().freeName(wantedName)));
    }

    /** Edits that come faster than the disk are saved once. */
    private void saveSoon(Scenario edited) {
        unsaved.merge(edited.name(), new Edit(workloadName.get(), draft.scenario(), edited), Edit::then);
        workers.store(() -> {
            Edit newest = unsaved.remove(edited.name());
            if (newest != null) {
                save(Optional.ofNullable(refused)
                        .map(earlier -> earlier.then(newest))
                        .orElse(newest));
            }
        });
    }

    private void save(Edit edit) {
        refused = edit;
        stored().saveEdit(edit.workload(), edit.before(), edit.after());
        refused = null;
    }

    private Scenarios stored() {
        return liftplan.scenarios();
    }
}
