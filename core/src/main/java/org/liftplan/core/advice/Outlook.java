package org.liftplan.core.advice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.charges.StorageCharges;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.OnPrem;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.StayingCost;

/**
 * What the cloud and staying have each cost by the end of every month. In month 0 the hardware is bought or the data
 * moved.
 *
 * @param hardwareLeftUsd the part of the hardware's price whose life is still to come at the end
 */
public record Outlook(List<Double> cloudUsd, List<Double> stayingUsd, double hardwareLeftUsd) {
    static Outlook of(Estimate cloud, StayingCost staying, OnPrem plan, double moveUsd) {
        int months = plan.years() * 12;
        double[] cloudMonth = IntStream.range(0, plan.years())
                .mapToDouble(year -> cloudMonthUsd(cloud, size(plan, year), year))
                .toArray();
        double[] bought = new double[months];
        List<Double> onCloud = new ArrayList<>(List.of(moveUsd));
        List<Double> onSite = new ArrayList<>(List.of(staying.hardwareUsd()));
        double paid = 0;
        double left = 0;
        for (int month = 0; month < months; month++) {
            double size = size(plan, month / 12);
            double inService = Arrays.stream(bought, Math.max(0, month - staying.lifeMonths() + 1), month)
                    .sum();
            bought[month] = Math.max(0, size - inService);
            paid += bought[month] * staying.hardwareUsd() + staying.runningUsd(size);
            left += bought[month] * staying.hardwareMonthlyUsd() * Math.max(0, month + staying.lifeMonths() - months);
            onSite.add(paid);
            onCloud.add(onCloud.get(month) + cloudMonth[month / 12]);
        }
        return new Outlook(List.copyOf(onCloud), List.copyOf(onSite), left);
    }

    public int months() {
        return cloudUsd.size() - 1;
    }

    /** How much less has been paid for staying by the end of a month; negative where the cloud is ahead. */
    double stayingAheadUsd(int month) {
        return cloudUsd.get(month) - stayingUsd.get(month);
    }

    /** The months in which the cheaper option changes. */
    public List<Integer> crossings() {
        List<Integer> crossings = new ArrayList<>();
        double lead = 0;
        for (int month = 0; month <= months(); month++) {
            double now = Math.abs(stayingAheadUsd(month)) < 0.005 ? lead : stayingAheadUsd(month);
            if (now * lead < 0) {
                crossings.add(month);
            }
            lead = now;
        }
        return crossings;
    }

    private static double size(OnPrem plan, int year) {
        return Math.pow(1 + plan.growthPercent() / 100, year);
    }

    /**
     * One month of the cloud in a later year. Storage grows at its own rate, whose first year is already in the
     * estimate, and not with the work.
     */
    private static double cloudMonthUsd(Estimate cloud, double size, int year) {
        double fixed = Basis.MONTH.paidUsd(cloud, Line.SERVERS, Line.OTHER);
        double work = Basis.MONTH.usd(cloud) - fixed - Basis.MONTH.paidUsd(cloud, Line.STORAGE);
        Scenario later = cloud.scenario()
                .with(
                        Keys.STORAGE,
                        Optional.of(cloud.scenario().givenStorage().stream()
                                .map(data -> data.grown(year))
                                .toList()));
        return fixed + work * size + Charge.usd(StorageCharges.month(cloud.catalog(), later)) * Basis.paidShare(cloud);
    }
}
