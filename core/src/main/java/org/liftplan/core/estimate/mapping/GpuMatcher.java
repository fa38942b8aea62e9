package org.liftplan.core.estimate.mapping;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.liftplan.core.estimate.mapping.GpuMatch.Basis;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.GpuShare;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.GpuAttachment;
import org.liftplan.pricing.GpuCard;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.PurchaseModel;

/** Finds the Google GPU for a site's GPU type: by the scenario's choice, by its name, or by its memory and speed. */
public final class GpuMatcher {
    private static final String A100 = "nvidia-tesla-a100";
    private static final Pattern MIG_SLICE = Pattern.compile("\\dg\\.\\d+gb");

    /** The only names that count where every other GPU becomes an A100. The first that matches wins. */
    private static final List<Map.Entry<Pattern, String>> BY_NAME = List.of(
            named("a100.*80", "nvidia-a100-80gb"),
            named("a100", A100),
            named("h100.mega", "nvidia-h100-mega-80gb"),
            named("h100", "nvidia-h100-80gb"),
            named("h200", "nvidia-h200-141gb"),
            named("b200", "nvidia-b200"),
            named("v100", "nvidia-tesla-v100"),
            named("t4", "nvidia-tesla-t4"),
            named("p4", "nvidia-tesla-p4"),
            named("l4", "nvidia-l4"),
            named("rtx.?pro.?6000", "nvidia-rtx-pro-6000"));

    private final Catalog catalog;
    private final String region;
    private final boolean byMemoryAndSpeed;
    private final String unnamedCard;
    private final Optional<Integer> shardsPerGpu;
    private final Map<String, String> choices = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Optional<GpuCard>> cards = new ConcurrentHashMap<>();
    private final Map<String, Double> leastUsd = new ConcurrentHashMap<>();
    private final Map<String, Preferences> preferences = new ConcurrentHashMap<>();

    /** The matches for one of the site's types, of which a run takes the first that holds it. */
    private record Preferences(List<GpuMatch> inOrder, GpuMatch ifNoneHolds) {}

    public GpuMatcher(Catalog catalog, Scenario scenario) {
        this.catalog = catalog;
        region = scenario.region();
        byMemoryAndSpeed = scenario.get(Keys.OTHER_GPUS) == Scenario.OtherGpus.MATCHED;
        unnamedCard = scenario.get(Keys.UNNAMED_GPU).orElse(GpuMatch.UNNAMED);
        shardsPerGpu = scenario.get(Keys.SHARDS_PER_GPU);
        choices.putAll(scenario.get(Keys.GPUS));
    }

    /** The match for runs of a usual size. The type is a key of {@code machines.gpus}. */
    public GpuMatch match(String type) {
        return match(type, this::isOffered);
    }

    /** @param holds whether the region has a machine with a given model that holds the run */
    GpuMatch match(String type, Predicate<String> holds) {
        if (choices.containsKey(type)) {
            return GpuMatch.chosen(choices.get(type));
        }
        if (type.contains("+")) {
            return mixed(type, holds);
        }
        Optional<GpuShare> share = GpuShare.of(type);
        if (share.isPresent()) {
            return share(share.get(), holds);
        }
        String name = type.equals(GpuMatch.UNNAMED) ? unnamedCard : type;
        if (choices.containsKey(name)) {
            return GpuMatch.chosen(choices.get(name));
        }
        if (choices.containsKey("*")) {
            return GpuMatch.chosen(choices.get("*"));
        }
        if (!byMemoryAndSpeed) {
            return byName(name);
        }
        return cards.computeIfAbsent(name, GpuCard::named)
                .map(card -> byCard(name, card, holds))
                .orElseGet(() -> guess(name, holds));
    }

    /** A choice for the whole card holds for its shares too, and so does a guess. */
    private GpuMatch share(GpuShare share, Predicate<String> holds) {
        GpuMatch whole = match(GpuMatch.keyOf(share.card()), holds);
        if (!byMemoryAndSpeed || whole.basis() == Basis.CHOSEN || whole.basis() == Basis.GUESSED) {
            return whole;
        }
        Optional<Double> fraction = share.fraction(shardsPerGpu);
        if (fraction.isEmpty()) {
            return new GpuMatch(
                    whole.model(),
                    Basis.GUESSED,
                    "Your " + share.type() + " is priced as a whole " + whole.model()
                            + ", since the number of shards in a GPU is not given.");
        }
        return cards.computeIfAbsent(share.card().isEmpty() ? unnamedCard : share.card(), GpuCard::named)
                .filter(card -> fraction.get() < 1)
                .map(card -> byCard(share.type(), card.part(fraction.get()), holds))
                .orElse(whole);
    }

    private GpuMatch mixed(String type, Predicate<String> holds) {
        List<GpuMatch> parts =
                GpuMatch.partsOf(type).stream().map(part -> match(part, holds)).toList();
        if (parts.stream().map(GpuMatch::model).distinct().count() == 1) {
            return parts.stream().max(Comparator.comparing(GpuMatch::basis)).orElseThrow();
        }
        String model = !byMemoryAndSpeed
                ? parts.get(0).model()
                : GpuCard.soldByGoogle().stream()
                        .filter(card ->
                                parts.stream().anyMatch(part -> part.model().equals(card.googleModel())))
                        .max(Comparator.comparingInt(GpuCard::memoryGb).thenComparingDouble(GpuCard::speed))
                        .map(GpuCard::googleModel)
                        .orElse(parts.get(0).model());
        return new GpuMatch(
                model,
                Basis.GUESSED,
                "Jobs that mix GPU types (" + type + ") are priced with " + model + " throughout.");
    }

    private GpuMatch byCard(String type, GpuCard card, Predicate<String> holds) {
        Preferences ranked = preferences.computeIfAbsent(type, unused -> preferences(type, card));
        for (GpuMatch match : ranked.inOrder()) {
            if (holds.test(match.model())) {
                return match;
            }
        }
        return ranked.ifNoneHolds();
    }

    private Preferences preferences(String type, GpuCard card) {
        List<GpuCard> enough = cheapestThatCover(card);
        List<GpuMatch> inOrder = new ArrayList<>();
        if (!card.googleModel().isEmpty()) {
            inOrder.add(same(type, card));
        }
        enough.forEach(model -> inOrder.add(matched(type, card, model, enough.get(0))));
        // Where nothing holds the run, the first model gives the reason why it has no price.
        return new Preferences(
                inOrder, inOrder.isEmpty() ? new GpuMatch(A100, Basis.GUESSED, lacking(type)) : inOrder.get(0));
    }

    private GpuMatch matched(String type, GpuCard card, GpuCard model, GpuCard first) {
        boolean sold = !card.googleModel().isEmpty();
        String why = "Your " + type + " is taken for the " + describe(card)
                + (sold && !isOffered(card.googleModel()) ? ", which the region lacks," : ",")
                + " and is matched to the " + describe(model)
                + (isOffered(model.googleModel())
                        ? ", the cheapest in " + region + " that has both"
                        : ", which has both, but no price in " + region)
                + (model.equals(first) ? "." : ", for runs that no machine with the " + first.name() + " can take.");
        return new GpuMatch(model.googleModel(), Basis.MATCHED, why);
    }

    private static GpuMatch same(String type, GpuCard card) {
        return new GpuMatch(
                card.googleModel(),
                Basis.SAME,
                "Your " + type + " stays as it is: Google sells the " + card.name() + "."
                        + card.largerSize()
                                .map(larger -> " It has " + card.memoryGb()
                                        + " GB, so choose a larger model if your jobs need " + larger.memoryGb() + ".")
                                .orElse(""));
    }

    private GpuMatch guess(String type, Predicate<String> holds) {
        GpuMatch a100 = byCard(type, GpuCard.named("a100").orElseThrow(), holds);
        String instead = a100.model().equals(A100)
                ? ""
                : " No machine in " + region + " holds the run with one, so " + a100.model() + " stands in.";
        return new GpuMatch(a100.model(), Basis.GUESSED, lacking(type) + instead);
    }

    private String lacking(String type) {
        String cause = type.equals(GpuMatch.UNNAMED)
                ? "The export does not name the type of some GPUs"
                : byMemoryAndSpeed
                        ? "Liftplan knows no match for a GPU named " + type
                        : "Google offers no GPU named " + type;
        return cause + ", so an A100 is assumed.";
    }

    private GpuMatch byName(String type) {
        String lower = type.toLowerCase(Locale.ROOT);
        for (Map.Entry<Pattern, String> known : BY_NAME) {
            if (known.getKey().matcher(lower).find()) {
                String model = known.getValue();
                return MIG_SLICE.matcher(lower).find()
                        ? new GpuMatch(
                                model, Basis.GUESSED, "Each MIG slice " + type + " is priced as a whole " + model + ".")
                        : new GpuMatch(model, Basis.SAME, "Your " + type + " is taken for " + model + " by its name.");
            }
        }
        return new GpuMatch(A100, Basis.GUESSED, lacking(type));
    }

    /** Those without a price in the region come last, the smallest first. */
    private List<GpuCard> cheapestThatCover(GpuCard card) {
        return GpuCard.soldByGoogle().stream()
                .filter(model -> model.covers(card))
                .sorted(Comparator.comparingDouble((GpuCard model) -> leastUsd(model.googleModel()))
                        .thenComparingInt(GpuCard::memoryGb))
                .toList();
    }

    private boolean isOffered(String model) {
        return Double.isFinite(leastUsd(model));
    }

    /** An on-demand hour of the cheapest VM with a model, since some models come only with many CPUs. Infinite for none. */
    private double leastUsd(String model) {
        return leastUsd.computeIfAbsent(model, unused -> {
            List<GpuAttachment> attachments = catalog.lineup().attachments(model);
            return catalog.lineup().machinesIn(region).stream()
                    .flatMap(machine -> machine.gpu().equals(model)
                            ? Stream.of(catalog.machineHour(machine, region, PurchaseModel.ON_DEMAND))
                            : attachments.stream()
                                    .filter(gpus -> gpus.allows(machine))
                                    .limit(1)
                                    .map(gpus -> catalog.machineHour(machine, gpus, region, PurchaseModel.ON_DEMAND)))
                    .flatMap(Optional::stream)
                    .mapToDouble(Metered::usd)
                    .min()
                    .orElse(Double.POSITIVE_INFINITY);
        });
    }

    private static String describe(GpuCard card) {
        return card.name() + " (" + card.memoryGb() + " GB, speed " + Words.number(card.speed()) + ")";
    }

    /** A name must stand alone: an L40 is no L4, and an A1000 no A100. */
    private static Map.Entry<Pattern, String> named(String name, String model) {
        return Map.entry(Pattern.compile("(?:(?<![a-z0-9])|(?<=tesla)|(?<=nvidia))" + name + "(?![0-9])"), model);
    }
}
