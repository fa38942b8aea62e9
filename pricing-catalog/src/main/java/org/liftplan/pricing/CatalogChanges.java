package org.liftplan.pricing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one catalog's rates differ from another's.
 *
 * @param moved the largest move first
 * @param older the rates of {@code to} that its refresh did not find, and that keep an earlier day
 */
public record CatalogChanges(
        CatalogId from,
        CatalogId to,
        List<Move> moved,
        List<Rate> added,
        List<Rate> removed,
        List<Rate> older,
        int unchanged) {
    private static final double SUSPECT_FACTOR = 3;
    private static final double ROUNDING = 1e-9;

    public record Move(Rate before, Rate after) {
        public String id() {
            return after.id();
        }

        /** The change as a share of the earlier price; null for a tier that was free. */
        public @Nullable Double change() {
            return before.usd() == 0 ? null : after.usd() / before.usd() - 1;
        }

        /** Whether it rose or fell more than threefold, which is as often a changed SKU as a changed price. */
        public boolean suspect() {
            return factor() > SUSPECT_FACTOR + ROUNDING;
        }

        private double factor() {
            return Math.max(before.usd(), after.usd()) / Math.min(before.usd(), after.usd());
        }
    }

    /** The moves of one group. The median is of those that moved, as a share. */
    public record Trend(
            RateGroup group, int rose, int fell, @Nullable Double medianChange) {}

    public static CatalogChanges between(Catalog from, Catalog to) {
        List<Move> moved = new ArrayList<>();
        List<Rate> added = new ArrayList<>();
        for (Rate after : to.rates()) {
            Rate before = from.rate(after.id()).orElse(null);
            if (before == null) {
                added.add(after);
            } else if (Math.abs(after.usd() - before.usd()) > ROUNDING * before.usd()) {
                moved.add(new Move(before, after));
            }
        }
        moved.sort(Comparator.comparingDouble(Move::factor).reversed().thenComparing(Move::id));
        List<Rate> removed = from.rates().stream()
                .filter(rate -> to.rate(rate.id()).isEmpty())
                .toList();
        List<Rate> older = OlderRates.among(to, to.rates().stream());
        int unchanged = to.rates().size() - moved.size() - added.size();
        return new CatalogChanges(
                from.id(), to.id(), List.copyOf(moved), List.copyOf(added), removed, older, unchanged);
    }

    public List<Move> suspect() {
        return moved.stream().filter(Move::suspect).toList();
    }

    public List<Trend> trends() {
        return moved.stream()
                .collect(Collectors.groupingBy(move -> RateGroup.of(move.id()), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> trend(group.getKey(), group.getValue()))
                .toList();
    }

    private static Trend trend(RateGroup group, List<Move> moves) {
        List<Double> changes = moves.stream()
                .flatMap(move -> Stream.ofNullable(move.change()))
                .sorted()
                .toList();
        int rose = (int) moves.stream()
                .filter(move -> move.after().usd() > move.before().usd())
                .count();
        int count = changes.size();
        return new Trend(
                group,
                rose,
                moves.size() - rose,
                count == 0 ? null : (changes.get((count - 1) / 2) + changes.get(count / 2)) / 2);
    }
}
