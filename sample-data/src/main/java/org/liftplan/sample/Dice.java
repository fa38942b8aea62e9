package org.liftplan.sample;

import java.util.List;
import java.util.Random;

/** The only source of chance. It keeps to methods whose results the Java specification fixes, so every JDK agrees. */
public final class Dice {
    private final Random random;

    public Dice(long seed) {
        random = new Random(seed);
    }

    /** From 0 up to, but not including, 1. */
    public double fraction() {
        return random.nextDouble();
    }

    public boolean chance(double probability) {
        return fraction() < probability;
    }

    /** Both ends are included. */
    public int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    /** Log-normal, as run times and file sizes are: two in three lie within a factor of e^spread of the median. */
    public double around(double median, double spread) {
        return median * StrictMath.exp(spread * random.nextGaussian());
    }

    public <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
