package org.liftplan.sample.slurm;

/** What a job asks of the scheduler. */
record Request(NodeType nodeType, int nodes, Resources perNode, int limitMinutes) {
    Resources total() {
        return perNode.times(nodes);
    }

    long limitSeconds() {
        return limitMinutes * 60L;
    }
}
