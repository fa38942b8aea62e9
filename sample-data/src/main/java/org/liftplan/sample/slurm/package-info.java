/**
 * A made-up year of a bioinformatics lab, written as a Slurm accounting export.
 *
 * <p>{@code JobStream} draws submissions from the {@code JobKinds} at the pace of the {@code LabCalendar} and queues
 * them on a {@code Cluster}. {@code SacctWriter} prints the runs that result.
 */
@NullMarked
package org.liftplan.sample.slurm;

import org.jspecify.annotations.NullMarked;
