package org.liftplan.sample.hadoop;

/** The queues of the allocation file. */
enum TeamQueue {
    ETL("etl", 50, 100),
    NOTEBOOKS("notebooks", 25, 80),
    REPORTING("reporting", 20, 100),
    DEFAULT("default", 5, 100);

    final String label;
    final int weight;
    final int mostPercent;

    TeamQueue(String label, int weight, int mostPercent) {
        this.label = label;
        this.weight = weight;
        this.mostPercent = mostPercent;
    }

    String path() {
        return "root." + label;
    }
}
