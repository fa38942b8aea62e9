package org.liftplan.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.app.TestFiles;

/** Figures are those of the worked cases, which come from a separate implementation of the cost model. */
class DecisionCommandsTest {
    private static final Path CHEAPEST = TestFiles.file("costs/cheapest-machine.yaml");
    private static final Path CORES = TestFiles.file("costs/cores-and-overheads.yaml");

    @Test
    void comparesScenariosLineByLine() {
        JsonNode json = Cli.json("compare", TestFiles.LAB, "--scenario", CHEAPEST, "--scenario", CORES);
        assertThat(json.at("/scenarios/0/totalUsd").asDouble()).isCloseTo(1049.800568, within(0.001));
        double monthly = (1201.003504 - 1049.800568) * 730 / 195.331389;
        assertThat(json.at("/differences/0/usd").asDouble()).isCloseTo(monthly, within(0.01));
        assertThat(json.at("/differences/0/lines")
                        .valueStream()
                        .mapToDouble(JsonNode::asDouble)
                        .sum())
                .isCloseTo(monthly, within(0.01));
        assertThat(Cli.run("compare", TestFiles.LAB, "--scenario", CHEAPEST, "--scenario", CORES)
                        .out())
                .contains("+$565.08");
        Cli.run("compare", TestFiles.LAB, "--scenario", CHEAPEST).assertRefused(2, "at least twice");
    }

    @Test
    void listsTheCostUnderEachLimitOnMachineTypes() {
        JsonNode curve = Cli.json("estimate", TestFiles.LAB, "--scenario", CHEAPEST, "--types")
                .get("typeCurve");
        JsonNode last = curve.get("points").get(curve.get("points").size() - 1);
        assertThat(curve.get("basis").asText()).isEqualTo("month");
        assertThat(last.get("mostTypes").isNull()).isTrue();
        assertThat(last.get("usd").asDouble()).isCloseTo(1049.800568 * 730 / 195.331389, within(0.01));
        assertThat(curve.at("/points/3/types"))
                .hasSize(curve.at("/points/3/mostTypes").asInt());
        assertThat(Cli.run("estimate", TestFiles.LAB, "--set", "machines.mostTypes=4", "--types")
                        .out())
                .contains("Cost by machine", "4 (this scenario)", "A limit of 4 types");
        assertThat(Cli.run("estimate", TestFiles.LAB, "--set", "placement.mode=shared-pool", "--types")
                        .err())
                .contains("--types has no limits to compare");
    }

    @Test
    void writesTheBestScenarioFound(@TempDir Path folder) {
        Path history = TestFiles.file("costs/bursty.txt");
        Path best = folder.resolve("best.yaml");
        JsonNode found = Cli.json(
                "optimize",
                history,
                "--scenario",
                CHEAPEST,
                "--set",
                "machines.families=[n2]",
                "--vary",
                "commitments",
                "--out",
                best);
        assertThat(found.at("/steps/0/catch").asText()).contains("If demand falls 30%");
        assertThat(found.get("totalUsd").asDouble()).isCloseTo(4777.141876, withinPercentage(0.1));
        assertThat(Cli.json("estimate", history, "--scenario", best)
                        .get("totalUsd")
                        .asDouble())
                .isCloseTo(found.get("totalUsd").asDouble(), within(1e-6));
    }

    @Test
    void refusesLimitsThatCannotBeMet() {
        Cli.run("optimize", TestFiles.LAB, "--regions", "europe-wset4").assertRefused(1, "europe-west4");
        Cli.run("optimize", TestFiles.LAB, "--longest-term", 2).assertRefused(1, "1 or 3 years");
        Cli.run("on-prem", TestFiles.LAB).assertRefused(1, "lacks: hardware");
    }

    @Test
    void givesARangeAndAVerdict() {
        assertThat(Cli.run("sensitivity", TestFiles.LAB, "--scenario", CHEAPEST).out())
                .contains(
                        "$3,923.",
                        "in a range of",
                        "would narrow the range most",
                        "machines.processor",
                        "our assumptions");
        assertThat(Cli.json("sensitivity", TestFiles.LAB, "--set", "machines.cpu=thread")
                        .findValuesAsText("setting"))
                .contains("machines.speedFactor")
                .doesNotContain("machines.cpu");
        assertThat(Cli.json(
                                "on-prem",
                                TestFiles.LAB,
                                "--set",
                                "onPrem={hardwareUsd: 6000, ageYears: 5, kw: 0, usdPerKwh: 0, staffUsdPerYear: 0, supportUsdPerYear: 0, spaceUsdPerYear: 0}")
                        .get("verdict")
                        .asText())
                .startsWith("Provisional: Staying on premises costs");
    }

    @Test
    void aWorkloadsCostsReachItsScenariosAndItsBackup(@TempDir Path temp) throws IOException {
        Path db = temp.resolve("data");
        Path restored = temp.resolve("restored");
        Cli.json("import", TestFiles.LAB, "--workload", "lab", "--db", db);
        Cli.json(
                "workloads",
                "costs",
                "lab",
                "--db",
                db,
                "--set",
                "onPrem={hardwareUsd: 6000, ageYears: 1, kw: 0, usdPerKwh: 0, staffUsdPerYear: 0, supportUsdPerYear: 0, spaceUsdPerYear: 0}");
        Cli.run("workloads", "costs", "lab", "--db", db, "--set", "region=us-east1")
                .assertRefused(1, "in a scenario");
        Cli.json("backup", temp.resolve("backup.zip"), "--db", db);
        Cli.json("restore", temp.resolve("backup.zip"), "--db", restored);

        JsonNode decided = Cli.json(
                "on-prem", "--workload", "lab", "--db", restored, "--scenario", CHEAPEST, "--set", "onPrem.years=2");

        assertThat(decided.get("onPremMonthlyUsd").asDouble()).isEqualTo(100);
        assertThat(decided.get("cumulativeOnPremUsd")).hasSize(25);
        assertThat(decided.get("options").findValuesAsText("option")).containsExactly("stay", "move", "burst");
        assertThat(List.of(decided.get("winner").asText(), decided.get("best").asText()))
                .containsExactly("staying", "stay");
        Path own = Files.writeString(temp.resolve("own.yaml"), "onPrem: {hardwareUsd: 0}");
        Cli.run("on-prem", "--workload", "lab", "--db", db, "--scenario", own).assertRefused(1, "lacks: power drawn");
    }

    @Test
    void aShortHistoryGetsAFlatBudgetAndSaysSo() {
        JsonNode budget = Cli.json("budget", TestFiles.LAB, "--scenario", CHEAPEST);

        assertThat(budget.get("usd").asDouble())
                .isCloseTo(12 * budget.at("/estimate/monthlyUsd").asDouble(), within(1e-6));
        assertThat(budget.at("/trend/kind").asText()).isEqualTo("too_few_months");
        assertThat(budget.at("/months/0/month").asText()).isEqualTo("2025-12");
    }

    @Test
    void aSettingThatIsGivenToCompareChangesEveryScenario() {
        Path scenario = TestFiles.file("costs/commitment.yaml");

        JsonNode compared = Cli.json(
                "compare", TestFiles.LAB, "--scenario", scenario, "--scenario", scenario, "--set", "region=us-east1");

        assertThat(compared.get("scenarios").findValuesAsText("region")).containsExactly("us-east1", "us-east1");
    }
}
