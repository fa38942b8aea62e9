package org.liftplan.app;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;

/** Writes a picture in 256 colours, which is enough for flat panels and text, and far smaller. */
public final class SmallPng {
    private static final int COLOURS = 256;

    private SmallPng() {}

    public static void write(BufferedImage picture, Path file) throws IOException {
        int width = picture.getWidth();
        int height = picture.getHeight();
        int[] pixels = picture.getRGB(0, 0, width, height, null, 0, width);
        Map<Integer, Long> counts = new TreeMap<>();
        Arrays.stream(pixels).forEach(colour -> counts.merge(colour, 1L, Long::sum));
        int[] used = counts.keySet().stream().mapToInt(Integer::intValue).toArray();
        long[] areas = counts.values().stream().mapToLong(Long::longValue).toArray();

        // Each entry goes to the colour that is then drawn worst, so large areas come out exact.
        int[] palette = new int[COLOURS];
        int[] entries = new int[used.length];
        int[] errors = new int[used.length];
        Arrays.fill(errors, Integer.MAX_VALUE);
        for (int entry = 0; entry < COLOURS; entry++) {
            palette[entry] = used[worst(areas, errors)];
            for (int i = 0; i < used.length; i++) {
                int error = squaredDistance(used[i], palette[entry]);
                if (error < errors[i]) {
                    errors[i] = error;
                    entries[i] = entry;
                }
            }
        }

        BufferedImage small = new BufferedImage(
                width,
                height,
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(8, COLOURS, palette, 0, false, -1, DataBuffer.TYPE_BYTE));
        Arrays.setAll(pixels, i -> entries[Arrays.binarySearch(used, pixels[i])]);
        small.getRaster().setPixels(0, 0, width, height, pixels);
        ImageIO.write(small, "png", file.toFile());
    }

    private static int worst(long[] areas, int[] errors) {
        int worst = 0;
        for (int i = 1; i < areas.length; i++) {
            if (areas[i] * errors[i] > areas[worst] * errors[worst]) {
                worst = i;
            }
        }
        return worst;
    }

    private static int squaredDistance(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = (one >> shift & 0xFF) - (other >> shift & 0xFF);
            sum += difference * difference;
        }
        return sum;
    }
}
