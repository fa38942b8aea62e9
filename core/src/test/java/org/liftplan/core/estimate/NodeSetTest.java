package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.liftplan.core.Fixtures;
import org.liftplan.core.workload.Workload;

class NodeSetTest {
    /** Two small jobs overlap, a third starts as they end, and a job of two large nodes runs throughout. */
    private static final Workload HISTORY = history(
            job(1, 0, HOUR, "cpu=2,mem=8G,node=1"),
            job(2, HOUR / 2, HOUR / 2, "cpu=2,mem=8G,node=1"),
            job(3, HOUR, HOUR, "cpu=2,mem=8G,node=1"),
            job(4, 0, 2 * HOUR, "cpu=16,mem=64G,node=2"));

    private static List<NodeSet> nodeSets(Workload history, String... settings) {
        return estimate(history, bare(settings)).runs().nodeSets();
    }

    @Test
    void jobsWithVmsOfTheirOwnNeedAsManyAsRunAtOnce() {
        assertThat(nodeSets(HISTORY, "machines.families=[n2]"))
                .extracting(nodes -> nodes.vm().name(), NodeSet::runs, NodeSet::mostNodes)
                .containsExactly(tuple("n2-standard-8", 1L, 2), tuple("n2-standard-2", 3L, 2));
    }

    @Test
    void aPoolNeedsTheMostNodesOfItsReplay() {
        String rule = "rules=[{when: {}, machine: n2-standard-8}]";
        assertThat(nodeSets(HISTORY, rule, "placement.mode=shared-pool"))
                .extracting(NodeSet::runs, NodeSet::mostNodes)
                .containsExactly(tuple(4L, 3));
        assertThat(nodeSets(HISTORY, rule, "placement.mode=always-on", "placement.nodes=5"))
                .extracting(NodeSet::runs, NodeSet::mostNodes)
                .containsExactly(tuple(4L, 5));
    }

    @Test
    void runsWithoutDatesDoNotTellHowManyNodes() {
        Workload undated = Fixtures.workload(Fixtures.read(
                ZoneOffset.UTC, "JobID|State|ElapsedRaw|AllocTRES", "1|COMPLETED|600|cpu=2,mem=8G,node=1"));

        assertThat(nodeSets(undated))
                .extracting(NodeSet::runs, NodeSet::mostNodes)
                .containsExactly(tuple(1L, null));
    }
}
