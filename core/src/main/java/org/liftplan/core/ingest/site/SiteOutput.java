package org.liftplan.core.ingest.site;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.support.Words;

/** The outputs of several commands, as they were copied from a terminal with its prompts, sorted line by line. */
final class SiteOutput {
    /** A shell's prompt, or the date with which {@code sinfo -l} starts. */
    private static final Pattern BETWEEN_OUTPUTS =
            Pattern.compile(".{0,200}?[$#%>❯](?: [A-Za-z./]|$)|[A-Z][a-z]{2} [A-Z][a-z]{2} +\\d+ \\d\\d:");

    private static final int MOST_LINES = 500_000;
    private static final int MOST_OUTPUTS = 5000;

    private final HostList hosts = new HostList();
    private final Nodes nodes = new Nodes();
    private final Nodes notOwned = new Nodes();
    private final List<Lscpu> machines = new ArrayList<>(List.of(new Lscpu()));
    private @Nullable ScontrolRecord record;
    private @Nullable SinfoTable table;
    private int lineNumber;
    private int headings;
    private int recordLine;
    private int unread;
    private int firstUnread;
    private boolean cutMemory;
    private boolean hasRecords;

    SiteOutput(String text) {
        // Mail and web pages put no-break spaces in place of runs of spaces.
        text.replace('\u00A0', ' ').lines().map(String::strip).forEach(this::read);
        endRecord();
    }

    /** The site's own nodes that run jobs. */
    List<Node> nodes() {
        Collection<Node> all = nodes.all();
        boolean partitionsKnown =
                hasRecords && all.stream().anyMatch(node -> !node.partitions().isEmpty());
        return all.stream()
                .filter(node -> !partitionsKnown || !node.partitions().isEmpty())
                .toList();
    }

    List<Lscpu> machines() {
        return machines.stream().filter(machine -> !machine.isEmpty()).toList();
    }

    /** Sentences on what the list of nodes leaves out or may have wrong. */
    List<String> cautions() {
        List<String> cautions = new ArrayList<>();
        int idle = nodes.all().size() - nodes().size();
        if (idle > 0) {
            cautions.add("Left out: " + Words.count(idle, "node") + " in no partition.");
        }
        if (!notOwned.all().isEmpty()) {
            cautions.add("Left out: " + Words.count(notOwned.all().size(), "cloud or future node") + ".");
        }
        if (unread > 0) {
            cautions.add(Words.count(unread, "line") + " could not be read, from line " + firstUnread
                    + ", so nodes may be missing.");
        }
        if (cutMemory && !hasRecords) {
            cautions.add("sinfo -N -l cuts memory to six digits, so a node with over 976 GiB shows a tenth of it.");
        }
        return cautions;
    }

    private void read(String line) {
        Nodes.requireAtMost(++lineNumber, MOST_LINES, "lines");
        if (line.isEmpty() || (table != null && readRow(table, line))) {
            return;
        }
        if (ScontrolRecord.endsBefore(line) || SinfoTable.isHeading(line)) {
            endRecord();
            table = SinfoTable.headedBy(line).orElse(null);
            if (!ScontrolRecord.endsBefore(line)) {
                Nodes.requireAtMost(++headings, MOST_OUTPUTS, "tables");
            }
            if (ScontrolRecord.startsAt(line)) {
                record = new ScontrolRecord();
                recordLine = lineNumber;
            }
        }
        if (Lscpu.isLine(line)) {
            table = null;
            readLscpu(line);
        } else if (record != null) {
            record.read(line);
        } else if (BETWEEN_OUTPUTS.matcher(line).lookingAt()) {
            table = null;
        } else if (table != null && !SinfoTable.isHeading(line)) {
            noteUnread(lineNumber);
        }
    }

    private boolean readRow(SinfoTable current, String line) {
        boolean other = SinfoTable.headedBy(line).isPresent() || Lscpu.isLine(line);
        Optional<SinfoTable.Row> row = other ? Optional.empty() : current.row(line, hosts);
        row.ifPresent(found -> {
            cutMemory |= current.cutsMemory() && found.node().memoryMib() >= 100_000;
            add(found.names(), found.node(), found.owned());
        });
        return row.isPresent();
    }

    private void readLscpu(String line) {
        if (!machines.get(machines.size() - 1).read(line)) {
            machines.add(new Lscpu());
            Nodes.requireAtMost(machines.size(), MOST_OUTPUTS, "outputs of lscpu");
            readLscpu(line);
        }
    }

    private void endRecord() {
        if (record != null) {
            List<String> names = record.names(hosts);
            if (names.isEmpty()) {
                noteUnread(recordLine);
            }
            hasRecords |= !names.isEmpty();
            add(names, record.node(), record.isOwned());
        }
        record = null;
    }

    private void add(List<String> names, Node node, boolean owned) {
        (owned ? nodes : notOwned).add(names, node);
    }

    private void noteUnread(int line) {
        firstUnread = unread++ == 0 ? line : firstUnread;
    }
}
