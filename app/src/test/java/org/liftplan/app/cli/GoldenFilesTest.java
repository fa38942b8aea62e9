package org.liftplan.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds what the commands and the reports say of the two samples, so that a change shows in a diff every word and figure
 * that it moves. The files record today's output, and other tests prove that it is right. To accept a change, run the
 * tests with {@code LIFTPLAN_GOLDEN=update} and read the diff.
 */
class GoldenFilesTest {
    private static final Path GOLDEN = Path.of("src/test/golden");

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeTheSamples() throws IOException {
        run("sample --out @samples --jobs 6000");
        run("import @samples/sample-lab-sacct.txt --workload lab --timezone UTC");
        run("import @samples/sample-hadoop --workload hadoop --timezone UTC");
        run("import @samples --workload both --timezone UTC");
        for (String name : List.of("today.yaml", "pooled.yaml")) {
            Files.copy(GOLDEN.resolve(name), folder.resolve(name));
        }
        run("databricks plan --workload hadoop --scenario @today.yaml --out @plan.yaml --scenario-out @planned.yaml");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            lab-usage        | usage --workload lab --by account
            lab-estimate     | estimate --workload lab --by account --waste
            lab-pooled       | estimate --workload lab --scenario @pooled.yaml --by month
            lab-compare      | compare --workload lab --scenario @today.yaml --scenario @pooled.yaml
            lab-optimize     | optimize --workload lab --scenario @today.yaml --vary purchase,commitments
            lab-sensitivity  | sensitivity --workload lab --scenario @today.yaml
            lab-on-prem      | on-prem --workload lab --scenario @today.yaml
            lab-nothing      | estimate --workload lab --set filter.account=nobody
            hadoop-usage     | usage --workload hadoop --by queue
            hadoop-plan      | databricks plan --workload hadoop
            hadoop-estimate  | estimate --workload hadoop --scenario @planned.yaml --by queue
            hadoop-unplanned | estimate --workload hadoop
            hadoop-diagnose  | queues diagnose --workload hadoop
            both-estimate    | estimate --workload both --scenario @pooled.yaml --plan @plan.yaml --by user
            """)
    void command(String name, String command) throws IOException {
        Cli text = run(command);
        matches(name + ".txt", text.out() + "\n--- stderr\n" + text.err());
        List<String> members = new ArrayList<>();
        flatten("", Cli.json(arguments(command)), members);
        matches(name + ".json.txt", String.join("\n", members) + "\n");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            lab    | --workload lab --scenario @today.yaml --scenario @pooled.yaml
            hadoop | --workload hadoop --scenario @planned.yaml
            """)
    void reports(String name, String source) throws IOException {
        for (String extension : List.of("pdf", "xlsx", "csv")) {
            run("report " + source + " --out @" + name + "." + extension);
        }
        try (PDDocument pdf = Loader.loadPDF(folder.resolve(name + ".pdf").toFile())) {
            matches(name + "-pdf.txt", new PDFTextStripper().getText(pdf));
        }
        matches(name + "-workbook.txt", figures(folder.resolve(name + ".xlsx")));
        matches(name + "-focus.txt", sums(folder.resolve(name + ".csv")));
    }

    @Test
    void terraform() throws IOException {
        run("databricks terraform @plan.yaml --out @export");
        StringBuilder all = new StringBuilder();
        Path export = folder.resolve("export");
        try (Stream<Path> files = Files.walk(export)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".tf"))
                    .sorted()
                    .toList()) {
                all.append("### ")
                        .append(export.relativize(file).toString().replace('\\', '/'))
                        .append('\n')
                        .append(Files.readString(file));
            }
        }
        matches("hadoop-terraform.txt", all.toString());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"lab-blueprint, --set purchase=spot --set machines.mostTypes=3", "lab-nextflow, --preset batch"})
    void blueprint(String name, String options) throws IOException {
        StringBuilder all = new StringBuilder(
                run("slurm blueprint --workload lab --scenario @today.yaml --set spot.fallbackBy=time-limit " + options
                                + " --out @" + name)
                        .out());
        for (String file : List.of("blueprint.yaml", "nextflow.config", "README.md", "quota.md")) {
            Path written = folder.resolve(name).resolve(file);
            if (Files.exists(written)) {
                all.append("### ").append(file).append('\n').append(Files.readString(written));
            }
        }
        matches(name + ".txt", all.toString().replace(File.separator + name, "/" + name));
    }

    private static Cli run(String command) {
        Cli done = Cli.run(arguments(command));
        assertThat(done.exit()).as(done.err()).isZero();
        return done;
    }

    /** A word that begins with {@code @} is a file in the test's folder. */
    private static Object[] arguments(String command) {
        return Arrays.stream((command + " --db @data").split(" "))
                .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                .toArray();
    }

    /** Today's date and the age of the prices are left out. */
    private static void matches(String name, String actual) throws IOException {
        String today = DateTimeFormatter.ofPattern("d MMMM yyyy", Locale.ENGLISH)
                .format(LocalDate.now(ZoneId.systemDefault()));
        String steady = actual.replace("\r\n", "\n")
                .replace(folder.toString(), "FOLDER")
                .replace(today, "TODAY")
                .replaceAll("[\\d,]+(\\s+days\\s+ago)", "N$1");
        if ("update".equals(System.getenv("LIFTPLAN_GOLDEN"))) {
            Files.writeString(GOLDEN.resolve(name), steady);
        }
        assertThat(GOLDEN.resolve(name)).usingCharset("UTF-8").hasContent(steady);
    }

    /** One line for each value. Keys are sorted, since their order means nothing. */
    private static void flatten(String path, JsonNode node, List<String> members) {
        if (node.isObject() && !node.isEmpty()) {
            node.properties().stream()
                    .sorted(Map.Entry.comparingByKey())
                    .forEach(member -> flatten(path + "." + member.getKey(), member.getValue(), members));
        } else if (node.isArray()
                && node.valueStream()
                        .anyMatch(
                                item -> item.isContainerNode() || item.asText().contains(" "))) {
            // Of a long series, the start and the length are enough.
            int shown = node.size() > 40 ? 3 : node.size();
            for (int i = 0; i < shown; i++) {
                flatten(path + "[" + i + "]", node.get(i), members);
            }
            if (shown < node.size()) {
                members.add(path + " has " + node.size());
            }
        } else if (node.isArray()) {
            members.add(path + " = "
                    + node.valueStream().limit(12).map(GoldenFilesTest::value).toList() + " of " + node.size());
        } else {
            members.add(path + " = " + value(node));
        }
    }

    private static String value(JsonNode node) {
        return node.isFloatingPointNumber() ? figure(node.asDouble()) : node.toString();
    }

    /** Seven digits, so that the order in which amounts are added does not show. */
    private static String figure(double value) {
        return Math.abs(value) < 1e-9
                ? "0"
                : BigDecimal.valueOf(value)
                        .round(new MathContext(7))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** The first columns of the sheets that sum up, which hold the costs. */
    private static String figures(Path file) throws IOException {
        StringBuilder text = new StringBuilder();
        try (Workbook workbook = WorkbookFactory.create(file.toFile(), null, true)) {
            workbook.forEach(sheet -> {
                text.append("### ").append(sheet.getSheetName()).append('\n');
                if (sheet.getSheetName().matches(".*(Summary|By month|By account|By queue|By cluster).*")) {
                    for (Row row : sheet) {
                        List<String> cells = new ArrayList<>();
                        row.forEach(cell -> cells.add(cell.getColumnIndex() < 7 ? shown(cell) : ""));
                        text.append(String.join(" | ", cells).replaceAll("[ |]+$", ""))
                                .append('\n');
                    }
                }
            });
        }
        return text.toString();
    }

    private static String shown(Cell cell) {
        CellType type = cell.getCellType() == CellType.FORMULA ? cell.getCachedFormulaResultType() : cell.getCellType();
        return type == CellType.NUMERIC
                ? figure(cell.getNumericCellValue())
                : type == CellType.STRING ? cell.getStringCellValue() : "";
    }

    /** What is billed by scenario, month and line, and then by scenario and owner. */
    private static String sums(Path file) throws IOException {
        Map<String, Double> sums = new TreeMap<>();
        try (CsvReader<NamedCsvRecord> rows =
                CsvReader.builder().detectBomHeader(true).ofNamedCsvRecord(file)) {
            for (NamedCsvRecord row : rows) {
                String scenario = row.getField("x_Scenario") + " ";
                sums.merge(
                        scenario + row.getField("BillingPeriodStart") + " " + row.getField("x_Line"),
                        Double.parseDouble(row.getField("BilledCost")),
                        Double::sum);
                sums.merge(
                        scenario + "owner " + row.getField("Tags"),
                        Double.parseDouble(row.getField("ListCost")),
                        Double::sum);
            }
        }
        return sums.entrySet().stream()
                .map(sum -> String.format(Locale.ROOT, "%s %.2f\n", sum.getKey(), sum.getValue()))
                .collect(Collectors.joining());
    }
}
