package org.liftplan.app.ui.jobs;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import javafx.scene.Node;
import org.liftplan.app.ui.kit.TableGrid;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.tables.CostTables;

/** Charges as quantity times rate, with their total. */
public final class ChargeTable {
    private ChargeTable() {}

    public static Node of(
            List<Charge> charges, Function<Charge, String> subject, MoneyFormat money, DoubleFunction<String> cost) {
        Function<Charge, String> item =
                charge -> subject.apply(charge) + ", " + charge.metered().item();
        return new TableGrid<>(CostTables.charges(charges, item, money, cost)).grid();
    }
}
