package org.liftplan.core.slurm;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.TableSpec;

/** Plain text as Markdown that shows exactly that text. */
final class Markdown {
    private Markdown() {}

    /** An underscore within a word marks nothing, so it stays as it is. */
    static String text(String plain) {
        return plain.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ")
                .replaceAll("[\\\\`*\\[\\]<>|#&~]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})", "\\\\$0");
    }

    static String list(List<String> items) {
        return items.stream().map(item -> "- " + text(item)).collect(Collectors.joining("\n"));
    }

    static String table(TableSpec<?> whole) {
        TableSpec<?> table = whole.shownIn(NumberStyle.REPORT);
        return Stream.concat(
                        Stream.of(
                                row(table.columns().stream().map(TableSpec.Column::heading)),
                                row(table.columns().stream()
                                        .map(column ->
                                                column.content() == TableSpec.Content.FIGURES ? "---:" : "---"))),
                        table.rows().stream().map(row -> row(row.cells().stream())))
                .collect(Collectors.joining("\n"));
    }

    private static String row(Stream<String> cells) {
        return cells.map(Markdown::text).collect(Collectors.joining(" | ", "| ", " |"));
    }
}
