package org.liftplan.core;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package may use only those in the layers before its own. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("task"),
            List.of("support"),
            List.of("settings"),
            List.of("workload"),
            List.of("databricks.plan"),
            List.of("scenario"),
            List.of("ingest", "queues"),
            List.of("estimate"),
            List.of("advice"),
            List.of("databricks.sizing", "masking"),
            List.of("view"),
            List.of("report", "databricks.deploy", "slurm"),
            List.of("store", "secrets"),
            List.of("service"));

    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.liftplan.core");

    @Test
    void packagesUseOnlyEarlierLayers() {
        List<String> all = LAYERS.stream().flatMap(List::stream).toList();
        classes().should().resideInAnyPackage(packages(all)).check(CORE);
        for (List<String> layer : LAYERS) {
            for (String name : layer) {
                List<String> forbidden = new ArrayList<>(all.subList(all.indexOf(layer.get(0)), all.size()));
                forbidden.remove(name);
                noClasses()
                        .that()
                        .resideInAnyPackage(packages(List.of(name)))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(packages(forbidden))
                        .allowEmptyShould(true)
                        .check(CORE);
            }
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("org.liftplan.core.(**)").should().beFreeOfCycles().check(CORE);
    }

    @Test
    void onlyTheStoreSpeaksSql() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..core.store..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "org.h2..")
                .check(CORE);
    }

    @Test
    void anEstimateHasNoClockFileOrDatabase() {
        noClasses()
                .that()
                .resideInAnyPackage("..core.estimate..", "..core.advice..", "..core.databricks.sizing..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..", "java.net..", "..core.ingest..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Clock.class)
                .orShould()
                .callMethod(LocalDate.class, "now")
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(ZoneId.class, "systemDefault")
                .check(CORE);
    }

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "org.liftplan.core." + name + "..").toArray(String[]::new);
    }
}
