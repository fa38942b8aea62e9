package org.liftplan.core.ingest.site;

import static org.liftplan.core.ingest.site.Node.number;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A table that sinfo printed, with its heading and the nodes' names. Commas cannot part its cells, which hold some. */
final class SinfoTable {
    private static final Splitter SPACES = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
    private static final Pattern HEADING = Pattern.compile("[A-Z][A-Z_:()/|;  \\t]{7,1000}");
    private static final Pattern PARTITION_NAME = Pattern.compile("[\\p{L}\\p{N}_.+@:-]{1,100}\\*?");

    /** The columns that are read. A narrow column cuts its heading too, so each is known by its first letters. */
    private enum Column {
        HOSTS("NODEL[A-Z]*|HOSTN[A-Z]*"),
        COUNT("NODES"),
        PARTITION("PART[A-Z]*"),
        STATE("STATE"),
        CPUS("CPUS"),
        LAYOUT("S:C:T"),
        SOCKETS("SOCK[A-Z]*"),
        CORES("CORES?"),
        THREADS("THRE[A-Z]*"),
        MEMORY("MEMO[A-Z]*"),
        GRES("GRES"),
        FEATURES("AVAIL_[A-Z]*|FEAT[A-Z]*");

        private final Pattern heading;

        Column(String heading) {
            this.heading = Pattern.compile(heading);
        }
    }

    private final String line;
    private final Splitter splitter;
    private final List<String> headings;
    private final Map<Column, Integer> places = new EnumMap<>(Column.class);

    /** A row's nodes, of which a partition without any has none. */
    record Row(List<String> names, Node node, boolean owned) {}

    private SinfoTable(String line) {
        this.line = line;
        int mark = CharMatcher.anyOf("|;").indexIn(line);
        splitter = mark < 0 ? SPACES : Splitter.on(line.charAt(mark)).trimResults();
        headings = splitter.splitToList(line);
        for (int place = 0; place < headings.size(); place++) {
            for (Column column : Column.values()) {
                if (column.heading.matcher(headings.get(place)).matches()) {
                    places.putIfAbsent(column, place);
                }
            }
        }
    }

    /** The table that a line is the heading of. squeue's list of jobs is none. */
    static Optional<SinfoTable> headedBy(String line) {
        return isHeading(line) && !line.contains("JOBID")
                ? Optional.of(new SinfoTable(line))
                        .filter(table -> table.places.containsKey(Column.HOSTS) && table.places.size() > 1)
                : Optional.empty();
    }

    static boolean isHeading(String line) {
        return HEADING.matcher(line).matches();
    }

    /** Whether this is the format of {@code sinfo -N -l}, which drops the last digits of a memory of seven or more. */
    boolean cutsMemory() {
        return line.contains("S:C:T MEMORY TMP_DISK");
    }

    /** Empty for a line that is no whole row. */
    Optional<Row> row(String text, HostList lists) {
        List<String> cells = cells(text);
        if (cells.size() != headings.size()) {
            return Optional.empty();
        }
        Map<Column, String> row = new EnumMap<>(Column.class);
        places.forEach((column, place) -> row.put(column, cells.get(place)));
        String hosts = row.getOrDefault(Column.HOSTS, "");
        List<String> names = lists.expand(hosts);
        String partition = row.get(Column.PARTITION);
        boolean whole = (hosts.isEmpty() || !names.isEmpty())
                && (!row.containsKey(Column.COUNT) || row.get(Column.COUNT).equals(String.valueOf(names.size())))
                && (partition == null || PARTITION_NAME.matcher(partition).matches());
        String state = row.getOrDefault(Column.STATE, "");
        return whole
                ? Optional.of(new Row(names, node(row), !state.startsWith("cloud") && !state.startsWith("fut")))
                : Optional.empty();
    }

    /** Where spaces part the cells, a reason may hold some, and an empty cell leaves no trace. */
    private List<String> cells(String text) {
        boolean endsInWords = headings.get(headings.size() - 1).equals("REASON");
        List<String> cells = new ArrayList<>(
                splitter.limit(headings.size() + (endsInWords ? 0 : 1)).splitToList(text));
        if (cells.size() < headings.size() && headings.contains("RESERVATION")) {
            cells.add(Math.min(cells.size(), headings.indexOf("RESERVATION")), "");
        }
        boolean noNodes = cells.contains("n/a") || cells.contains("0/0/0/0");
        if (cells.size() == headings.size() - 1 && noNodes) {
            cells.add(places.getOrDefault(Column.HOSTS, 0), "");
        }
        return cells;
    }

    private Node node(Map<Column, String> row) {
        List<String> layout = Splitter.on(':').splitToList(row.getOrDefault(Column.LAYOUT, ""));
        boolean laidOut = layout.size() == 3;
        String gres = row.get(Column.GRES);
        String features = row.getOrDefault(Column.FEATURES, "");
        String partition = row.get(Column.PARTITION);
        return new Node(
                number(row.get(Column.CPUS)),
                number(laidOut ? layout.get(0) : row.get(Column.SOCKETS)),
                number(laidOut ? layout.get(1) : row.get(Column.CORES)),
                number(laidOut ? layout.get(2) : row.get(Column.THREADS)),
                number(row.get(Column.MEMORY)),
                gres == null || (fills(Column.GRES, gres) && !gres.equals("(null)")) ? null : Gpus.of(gres),
                // The last tag may be cut, and "turing" must not pass for "turin".
                fills(Column.FEATURES, features) ? features.substring(0, features.lastIndexOf(',') + 1) : features,
                partition == null ? List.of() : List.of(partition.replace("*", "")));
    }

    /** Whether a cell is exactly as wide as its column, and so may have been cut. */
    private boolean fills(Column column, String cell) {
        Integer place = places.get(column);
        if (place == null || !splitter.equals(SPACES) || place == headings.size() - 1) {
            return false;
        }
        int start = line.indexOf(headings.get(place));
        int next = line.indexOf(
                headings.get(place + 1), start + headings.get(place).length());
        return cell.length() == next - start - 1;
    }
}
