package org.liftplan.core.workload;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.DerivedColumn;
import org.liftplan.core.workload.columns.Segment;
import org.liftplan.core.workload.columns.TextPool;
import org.liftplan.core.workload.pipelines.PipelineColumns;

/** Names the job that a run is one of, so that runs whose names differ only in their numbers and tags fall together. */
public final class RecurringJobs {
    private static final Pattern VARYING = Pattern.compile(
            "(?<=\\()[^()]+(?=\\))|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|(?<![A-Za-z])(?=[a-f]{0,40}\\d)[0-9a-f]{7,}(?![A-Za-z])|\\d{2,}|(?<![A-Za-z])\\d");

    private RecurringJobs() {}

    /** The name with {@code *} for what varies. */
    public static String nameOf(String name) {
        return VARYING.matcher(name).replaceAll("*");
    }

    /** The values of {@link Column#RECURRING_JOB}. */
    static DerivedColumn of(Segment records) {
        TextPool nameTexts = records.texts(Column.NAME);
        TextPool ruleTexts = records.texts(Column.WORKFLOW_RULE);
        int[] names = records.values(Column.NAME);
        int[] rules = records.values(Column.WORKFLOW_RULE);
        DerivedColumn.Builder jobs = new DerivedColumn.Builder(names.length);
        Map<String, Integer> ofOutline = new HashMap<>();
        int[] ofName = new int[nameTexts.size()];
        Arrays.fill(ofName, Column.UNKNOWN);
        for (int row = 0; row < names.length; row++) {
            int code = rules[row] == 0 ? ofName[names[row]] : Column.UNKNOWN;
            if (code == Column.UNKNOWN) {
                String name = nameTexts.text(names[row]);
                Optional<String> rule =
                        PipelineColumns.snakemakeRule(name, rules[row] == 0 ? "" : ruleTexts.text(rules[row]));
                code = rule.isPresent()
                        ? jobs.codeOf(rule.get())
                        : ofOutline.computeIfAbsent(outline(name), first -> jobs.codeOf(nameOf(first)));
            }
            if (rules[row] == 0) {
                ofName[names[row]] = code;
            }
            jobs.set(row, code);
        }
        return jobs.build();
    }

    /** A name of the same job, with its longer numbers set to zero. Far fewer of these have to meet the slow pattern. */
    private static String outline(String name) {
        char[] letters = name.toCharArray();
        for (int i = 1; i < letters.length; i++) {
            if (letters[i] >= '0' && letters[i] <= '9' && letters[i - 1] >= '0' && letters[i - 1] <= '9') {
                letters[i - 1] = '0';
                letters[i] = '0';
            }
        }
        return new String(letters);
    }
}
