package org.liftplan.app.ui.jobs;

import java.util.List;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.collections.ObservableListBase;
import org.liftplan.core.workload.Run;

/** A table's items. Swapping the list behind them reads no run, and keeps the table's sort order. */
final class ShownRuns extends ObservableListBase<Run> {
    private List<Run> runs = List.of();

    void show(List<Run> next) {
        List<Run> before = runs;
        runs = next;
        fireChange(new Swap(this, before));
    }

    @Override
    public Run get(int index) {
        return runs.get(index);
    }

    @Override
    public int size() {
        return runs.size();
    }

    /** JavaFX's own change would copy every run that was removed. */
    private static final class Swap extends ListChangeListener.Change<Run> {
        private final List<Run> removed;
        private boolean read;

        Swap(ObservableList<Run> list, List<Run> removed) {
            super(list);
            this.removed = removed;
        }

        @Override
        public boolean next() {
            boolean first = !read;
            read = true;
            return first;
        }

        @Override
        public void reset() {
            read = false;
        }

        @Override
        public int getFrom() {
            return 0;
        }

        @Override
        public int getTo() {
            return getList().size();
        }

        @Override
        public List<Run> getRemoved() {
            return removed;
        }

        @Override
        protected int[] getPermutation() {
            return new int[0];
        }
    }
}
