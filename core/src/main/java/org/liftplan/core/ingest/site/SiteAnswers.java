package org.liftplan.core.ingest.site;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.liftplan.core.ingest.site.SiteReport.Answer;
import org.liftplan.core.scenario.NodeGroup;
import org.liftplan.core.scenario.Processor;
import org.liftplan.core.scenario.Scenario.Cpu;
import org.liftplan.core.support.Words;
import org.liftplan.pricing.GpuCard;

/** The rules by which nodes and machines answer each question. Slurm's account of all nodes goes before lscpu's of one. */
record SiteAnswers(List<Node> all, List<Lscpu> machines) {
    /** One of the cluster's own generations stands for a mix if its speed is within this share of the mean. */
    private static final double NEAR_ENOUGH = 0.05;

    private static final int NAMES_SHOWN = 6;
    private static final String ONLY_THAT_MACHINE =
            " lscpu tells only of the machine that it ran on, and a login node may differ from the compute nodes.";

    boolean isEmpty() {
        return all.isEmpty() && machines.isEmpty();
    }

    Answer<Cpu> cpu() {
        Tally<Cpu> bySlurm = ofNodes(Node::cpuKind);
        Tally<Cpu> byLscpu = Tally.of(machines, machine -> 1, Lscpu::cpuKind);
        Function<Cpu, String> plural = cpu -> cpu == Cpu.CORE ? "cores" : "threads";
        if (bySlurm.speaksForAll()) {
            String basis = bySlurm.isMixed()
                    ? "The CPUs are " + bySlurm.inWords(plural) + ", and the larger part holds for all."
                    : "Each node has as many CPUs as " + plural.apply(bySlurm.commonest()) + ".";
            return Answer.of(bySlurm.commonest(), basis + untold(bySlurm));
        } else if (byLscpu.told() > 0 && !byLscpu.isMixed()) {
            return Answer.of(
                    byLscpu.commonest(),
                    (byLscpu.commonest() == Cpu.CORE
                                    ? "A core has one thread."
                                    : "A core has several threads, and Slurm usually counts each.")
                            + ONLY_THAT_MACHINE);
        } else if (!machines.isEmpty()) {
            return Answer.none(
                    byLscpu.isMixed()
                            ? "The machines that lscpu ran on differ. Add scontrol show nodes."
                            : "lscpu shows no threads, or only a virtual machine's. Run it on a compute node.");
        }
        return Answer.none(
                all.stream().anyMatch(node -> node.cores() == 1 && node.threads() == 1)
                        ? "Slurm was not told the real cores and threads of most nodes. Add lscpu from a compute node."
                        : "The output does not give most nodes' CPUs, cores and threads. Add scontrol show nodes.");
    }

    Answer<Processor> processor() {
        Map<String, Optional<Processor>> known = new HashMap<>();
        Tally<Processor> byTags = ofNodes(node -> known.computeIfAbsent(node.features(), ProcessorNames::generation));
        Tally<Processor> byLscpu =
                Tally.of(machines, machine -> 1, machine -> ProcessorNames.generation(machine.model()));
        List<String> models = machines.stream()
                .map(Lscpu::model)
                .filter(model -> !model.isEmpty())
                .distinct()
                .toList();
        String shown = "lscpu shows " + Words.some(models.stream(), models.size(), NAMES_SHOWN);
        if (byTags.speaksForAll()) {
            return standIn(byTags, "The nodes' features name it.", "CPUs", untold(byTags));
        } else if (byLscpu.told() > 0) {
            return standIn(byLscpu, shown + ".", "machines of lscpu", ONLY_THAT_MACHINE);
        } else if (!models.isEmpty()) {
            return Answer.none(shown + ", of no generation whose speed is known. Choose the nearest yourself.");
        }
        return Answer.none((byTags.told() > 0
                        ? "Features name it for only " + Words.percent(byTags.told()) + " of the CPUs."
                        : "No feature of the nodes names it.")
                + " Add lscpu from a compute node.");
    }

    Answer<String> gpu() {
        Map<String, String> known = new HashMap<>();
        Set<String> models = new TreeSet<>();
        for (Node node : all) {
            Gpus gpus = node.gpus();
            for (String type : gpus == null ? Set.<String>of() : gpus.types()) {
                models.add(known.computeIfAbsent(type + " " + node.features(), unused -> model(type, node.features())));
            }
        }
        boolean unnamed = models.remove("");
        String named = Words.some(models.stream(), models.size(), NAMES_SHOWN);
        if (all.isEmpty() || all.stream().anyMatch(node -> node.gpus() == null)) {
            return Answer.none("The output does not give every node's GPUs. Add scontrol show nodes.");
        } else if (unnamed) {
            return Answer.none(
                    models.isEmpty()
                            ? "The nodes do not name their GPUs."
                            : "The nodes have " + named + ", and GPUs without a name.");
        } else if (models.size() == 1) {
            return Answer.of(named, "It is the only model that the nodes' GPU types and features name.");
        }
        return Answer.none(
                models.isEmpty()
                        ? "The nodes have no GPUs."
                        : "The nodes have " + named + ", so a GPU that the history gives no type may be any of them.");
    }

    Answer<List<NodeGroup>> nodes(List<String> cautions) {
        List<String> basis = new ArrayList<>(cautions);
        if (all.isEmpty()) {
            basis.add("The output lists none. Add scontrol show nodes.");
            return Answer.none(String.join(" ", basis));
        }
        List<NodeGroup> groups = Nodes.grouped(all);
        List<String> lacking = Stream.of(
                        groups.stream().anyMatch(group -> group.cpus() == null) ? "CPUs" : null,
                        groups.stream().anyMatch(group -> group.memoryGib() == null) ? "memory" : null,
                        groups.stream().anyMatch(group -> group.gpus() == null) ? "GPUs" : null)
                .filter(Objects::nonNull)
                .toList();
        basis.add(0, "Each counts once, also if it is down or in several partitions.");
        if (!lacking.isEmpty()) {
            basis.add("The output does not give every node's " + Words.list(lacking) + ".");
        }
        return Answer.of(groups, String.join(" ", basis));
    }

    /** Nodes weigh by their CPUs. */
    private <T> Tally<T> ofNodes(Function<Node, Optional<T>> value) {
        return Tally.of(all, node -> Math.max(1, node.cpus()), value);
    }

    private static String untold(Tally<?> tally) {
        return tally.told() < 1
                ? " Nodes with " + Words.percent(1 - tally.told())
                        + " of the CPUs do not tell, and are taken to be alike."
                : "";
    }

    /** A scenario has one generation, so a mix gets the one that would do the same work on as many CPUs. */
    private static Answer<Processor> standIn(Tally<Processor> tally, String ifOne, String counted, String caution) {
        if (!tally.isMixed()) {
            return Answer.of(tally.commonest(), ifOne + caution);
        }
        double mean = tally.shares().entrySet().stream()
                .mapToDouble(share -> share.getKey().speed() * share.getValue())
                .sum();
        ToDoubleFunction<Processor> error = generation -> Math.abs(generation.speed() / mean - 1);
        Processor chosen = tally.shares().keySet().stream()
                .filter(own -> error.applyAsDouble(own) <= NEAR_ENOUGH)
                .findFirst()
                .or(() -> Arrays.stream(Processor.values())
                        .filter(any -> any != Processor.UNKNOWN && any != Processor.EQUAL)
                        .min(Comparator.comparingDouble(error)))
                .orElseThrow();
        return Answer.of(
                chosen,
                "The " + counted + " are " + tally.inWords(SiteAnswers::shortName) + ". Their mean speed is "
                        + Words.number(mean) + ", so " + shortName(chosen) + ", at " + Words.number(chosen.speed())
                        + ", stands for them all." + caution);
    }

    private static String shortName(Processor generation) {
        return generation.label().replaceFirst(" \\(.*", "");
    }

    /**
     * Many sites give a GPU no type, or one such as "tesla", and name its card among the node's features. A name may refine
     * another, as "A100 80GB" does "A100". Features that name different cards are ignored, since one may be a rack's.
     */
    private static String model(String type, String features) {
        List<String> cards = Splitter.on(',')
                .splitToStream(type + "," + features)
                .flatMap(word -> GpuCard.named(word).stream())
                .map(GpuCard::name)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        boolean agree =
                !cards.isEmpty() && cards.stream().allMatch(card -> (cards.get(0) + " ").startsWith(card + " "));
        return agree ? cards.get(0) : GpuCard.named(type).map(GpuCard::name).orElse(type);
    }
}
