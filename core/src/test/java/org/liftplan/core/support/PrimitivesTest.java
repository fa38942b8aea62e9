package org.liftplan.core.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.math.Quantiles;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each quick helper gives what the library that it stands in for does. */
class PrimitivesTest {
    private final Random random = new Random(22);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 7, 5000})
    void bucketsSortAsArraysDo(int count) {
        for (long[] range : new long[][] {{5, 6}, {-40, 40}, {0, Long.MAX_VALUE}, {Long.MIN_VALUE, Long.MAX_VALUE}}) {
            long[] values = random.longs(count + 3, range[0], range[1]).toArray();

            assertThat(BucketSort.sorted(values, count))
                    .isEqualTo(Arrays.stream(values, 0, count).sorted().toArray());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 12})
    void keysAreNumberedAsAMapWouldNumberThem(int reach) {
        Numbering numbering = new Numbering();
        Map<List<Integer>, Integer> numbers = new HashMap<>();
        for (int i = 0; i < 20_000; i++) {
            List<Integer> key = random.ints(4, -reach, reach).boxed().toList();

            assertThat(numbering.numberOf(key.get(0), key.get(1), key.get(2), key.get(3)))
                    .isEqualTo(numbers.computeIfAbsent(key, unseen -> numbers.size()));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 11, 400})
    void percentilesAreGuavas(int count) {
        double[] values = random.ints(count, 0, 50).asDoubleStream().toArray();
        for (int percent : new int[] {0, 10, 50, 90, 100}) {
            assertThat(new Percentiles(values.clone()).at(percent))
                    .isCloseTo(Quantiles.percentiles().index(percent).compute(values), within(1e-12));
        }
    }
}
