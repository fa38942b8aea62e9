package org.liftplan.core.estimate.discounts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Settles flexible commitments as Google does, hour by hour. A fee covers its hour's usage however that is bunched
 * within the hour, and what is left of it is lost.
 */
final class FlexibleCover {
    private final List<Usage> usages = new ArrayList<>();
    /** Those of which something else wants what no fee covers. */
    private final List<Usage> passing = new ArrayList<>();

    private final List<Fee> fees = new ArrayList<>();
    private final int slices;

    private record Fee(double usdPerHour, List<Eligible> inOrder) {}

    /** A unit-hour of the usage spends {@code cost} of the fee. */
    @SuppressWarnings("ArrayRecordComponent") // The sums are never compared.
    private record Eligible(Usage usage, double cost, double[] coveredUnitHours) {}

    /** What resource commitments leave of one meter's usage. It is held back until its hour is settled. */
    static final class Usage implements UsageSink {
        private final UsageSink rest;
        private final UnitHours used = new UnitHours();
        /** The hour's changes, as a time and then a level. */
        private double[] changes = new double[16];

        private int count;
        private double levelAtStart;
        private double unitHours;
        private double uncovered;

        private Usage(UsageSink rest) {
            this.rest = rest;
        }

        @Override
        public void use(double time, double units) {
            used.set(time, units);
            if (rest != UsageSink.NONE) {
                if (count == changes.length) {
                    changes = Arrays.copyOf(changes, 2 * count);
                }
                changes[count++] = time;
                changes[count++] = units;
            }
        }

        /** A fee is taken to cover the same share of the usage at every moment of its hour. */
        private void passOn(double from) {
            double share = unitHours > 0 ? uncovered / unitHours : 1;
            rest.use(from, levelAtStart * share);
            for (int i = 0; i < count; i += 2) {
                levelAtStart = changes[i + 1];
                rest.use(changes[i], levelAtStart * share);
            }
            count = 0;
        }
    }

    FlexibleCover(int slices) {
        this.slices = slices;
    }

    boolean isEmpty() {
        return usages.isEmpty();
    }

    /** A meter's usage, of which {@code rest} gets what no fee covers. */
    Usage usage(UsageSink rest) {
        Usage usage = new Usage(rest);
        usages.add(usage);
        if (rest != UsageSink.NONE) {
            passing.add(usage);
        }
        return usage;
    }

    /** Adds a fee, which is spent after all earlier ones. */
    void addFee(double usdPerHour) {
        fees.add(new Fee(usdPerHour, new ArrayList<>()));
    }

    /** Lets the latest fee cover a usage, after all earlier ones. The result fills with the unit-hours covered in each slice. */
    double[] cover(Usage usage, double cost) {
        Eligible eligible = new Eligible(usage, cost, new double[slices]);
        fees.get(fees.size() - 1).inOrder().add(eligible);
        return eligible.coveredUnitHours();
    }

    /** Settles an hour, or the part of one in which the period begins or ends. The fees are paid for {@code paidHours} of it. */
    void settle(double from, double to, double paidHours, int slice) {
        for (Usage usage : usages) {
            usage.unitHours = usage.used.take(to);
            usage.uncovered = usage.unitHours;
        }
        for (Fee fee : fees) {
            double left = fee.usdPerHour() * paidHours;
            for (Eligible eligible : fee.inOrder()) {
                if (left <= 0) {
                    break;
                }
                Usage usage = eligible.usage();
                if (usage.uncovered > 0) {
                    double covered = Math.min(usage.uncovered, left / eligible.cost());
                    usage.uncovered -= covered;
                    eligible.coveredUnitHours()[slice] += covered;
                    left -= covered * eligible.cost();
                }
            }
        }
        for (Usage usage : passing) {
            usage.passOn(from);
        }
    }
}
