package org.liftplan.app.ui.forms;

import java.util.List;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.core.ingest.Recipe;

/** Commands to copy, for what sacct cannot tell. */
public final class RecipesView extends VBox {

    public RecipesView(List<Recipe> recipes) {
        super(12);
        recipes.forEach(recipe -> getChildren()
                .add(new VBox(
                        4,
                        Ui.label(recipe.title(), "strong"),
                        Fields.hint(recipe.note()),
                        Ui.command(recipe.command()))));
    }
}
