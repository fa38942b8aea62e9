package org.liftplan.app.ui.kit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** A short table that is as tall as its rows, for use inside a page that scrolls. */
public final class Grid extends GridPane {
    private final List<Boolean> rightAligned = new ArrayList<>();
    private int rows;

    /** A heading may be marked by {@link #right} or {@link #wide}. */
    public Grid(String... headings) {
        getStyleClass().add("grid");
        for (String heading : headings) {
            ColumnConstraints column = new ColumnConstraints();
            column.setHgrow(heading.startsWith("*") ? Priority.ALWAYS : Priority.NEVER);
            column.setMinWidth(heading.startsWith("*") ? 60 : Region.USE_PREF_SIZE);
            getColumnConstraints().add(column);
            rightAligned.add(heading.startsWith(">"));
        }
        Stream<String> titles = Arrays.stream(headings).map(heading -> heading.replaceFirst("^[>*]", ""));
        add("heading", titles.toArray());
    }

    /** The heading of a column that sits to the right. */
    public static String right(String heading) {
        return ">" + heading;
    }

    /** The heading of the column that takes the spare width. */
    public static String wide(String heading) {
        return "*" + heading;
    }

    /** Each cell is text or a node. */
    public Grid row(Object... cells) {
        return add("body", cells);
    }

    public Grid strongRow(Object... cells) {
        return add("strong", cells);
    }

    private Grid add(String kind, Object... cells) {
        for (int column = 0; column < cells.length; column++) {
            HBox cell = Ui.styled(
                    new HBox(cells[column] instanceof Node node ? node : new Label(cells[column].toString())),
                    "grid-cell",
                    kind);
            if (column == 0) {
                cell.getStyleClass().add("first");
            }
            cell.setAlignment(rightAligned.get(column) ? Pos.CENTER_RIGHT : Pos.CENTER_LEFT);
            add(cell, column, rows);
        }
        rows++;
        return this;
    }
}
