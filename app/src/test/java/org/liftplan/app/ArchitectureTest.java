package org.liftplan.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.net.URL;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Catalog;

class ArchitectureTest {
    private static final JavaClasses APP = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.liftplan.app");

    @Test
    void theWindowAndTheCommandsActOnlyThroughTheService() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "..core.store..",
                        "..core.ingest.files..",
                        "..core.ingest.slurm..",
                        "..core.ingest.yarn..",
                        "..core.ingest.spark..",
                        "..core.secrets..",
                        "org.liftplan.sample..",
                        "java.sql..")
                .orShould()
                .callMethod(Estimate.class, "of", Workload.class, Scenario.class, Catalog.class, LocalDate.class)
                .check(APP);
    }

    @Test
    void commandsNeedNoJavaFx() {
        noClasses()
                .that()
                .resideInAPackage("..app.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "..app.ui..")
                .check(APP);
    }

    @Test
    void theSharedStateKnowsNoControls() {
        noClasses()
                .that()
                .resideInAPackage("..ui.session..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..")
                .check(APP);
    }

    @Test
    void onlyThePriceRefreshAndTheWorkspaceClientCanReachTheNetwork() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.liftplan.pricing.billing..", "org.liftplan.core.deploy.push..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.net\\.(http\\..*|.*Socket.*|.*Connection|Inet.*Address)|javax\\.net\\..*|java\\.nio\\.channels\\..*(Socket|Datagram).*"
                                + "|com\\.databricks\\..*|com\\.google\\.(api|auth|cloud)\\..*|org\\.apache\\.(http|hc)\\..*|javafx\\.scene\\.web\\..*")
                .orShould()
                .callMethod(URL.class, "openStream")
                .orShould()
                .callMethod(URL.class, "openConnection")
                .check(new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages("org.liftplan"));
    }

    @Test
    void theLogCannotReadAMessage() {
        noClasses()
                .that()
                .resideInAPackage("..app.diagnostics..")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "reads a throwable's text",
                        call -> call.getTargetOwner().isAssignableTo(Throwable.class)
                                && call.getName().matches(".*Message|toString|printStackTrace")))
                .check(APP);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("org.liftplan.app.(**)").should().beFreeOfCycles().check(APP);
    }
}
