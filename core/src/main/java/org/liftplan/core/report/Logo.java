package org.liftplan.core.report;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.liftplan.core.task.Refusal;

/** A picture for a report. Only its pixels are kept, since an image's file can name people, places and folders. */
public final class Logo {
    private static final int LARGEST_MIB = 10;
    private static final int MOST_MEGAPIXELS = 25;

    /** A logo is printed a few centimetres wide, so more pixels would only make the report larger. */
    private static final int KEPT_PIXELS_ACROSS = 1600;

    private final BufferedImage pixels;

    private Logo(BufferedImage pixels) {
        this.pixels = pixels;
    }

    /** Reads a PNG or JPEG file, which is known by its content. */
    public static Logo read(Path file) {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes((LARGEST_MIB << 20) + 1);
        } catch (IOException e) {
            throw Refusal.of("read", file, e);
        }
        if (bytes.length > LARGEST_MIB << 20) {
            throw new Refusal(file + " is over " + LARGEST_MIB + " MiB, the limit for a logo. Save a smaller copy.");
        }
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            return new Logo(decode(in, file));
        } catch (Refusal refused) {
            throw refused;
        } catch (IOException | RuntimeException damaged) {
            throw new Refusal(file + " is a damaged image. Save the logo again as a PNG or a JPEG.", damaged);
        }
    }

    public BufferedImage pixels() {
        return pixels;
    }

    public byte[] png() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(pixels, "png", out);
        return out.toByteArray();
    }

    /** The factor that makes it as large as fits a box. */
    public double scaleToFit(double width, double height) {
        return Math.min(width / pixels.getWidth(), height / pixels.getHeight());
    }

    private static BufferedImage decode(ImageInputStream in, Path file) throws IOException {
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        ImageReader reader = readers.hasNext() ? readers.next() : null;
        if (reader == null || !List.of("png", "JPEG").contains(reader.getFormatName())) {
            throw new Refusal(file + " is not a PNG or a JPEG image. Save the logo as one of those.");
        }
        try {
            reader.setInput(in, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if ((long) width * height > MOST_MEGAPIXELS * 1_000_000L) {
                throw new Refusal(file + " has " + width + " x " + height + " pixels, and the limit for a logo is "
                        + MOST_MEGAPIXELS + " million. Save a smaller copy.");
            }
            int step = 1 + (Math.max(width, height) - 1) / KEPT_PIXELS_ACROSS;
            ImageReadParam thinned = reader.getDefaultReadParam();
            thinned.setSourceSubsampling(step, step, 0, 0);
            // The reader of JPEG only warns of a file that is cut short, and fills the rest with grey.
            List<String> warnings = new ArrayList<>();
            reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
            BufferedImage read = reader.read(0, thinned);
            if (warnings.stream().anyMatch(warning -> warning.startsWith("Truncated"))) {
                throw new IOException("The file is cut short.");
            }
            return inPlainColours(read);
        } finally {
            reader.dispose();
        }
    }

    /** Leaves behind any colour profile, which has texts of its own. */
    private static BufferedImage inPlainColours(BufferedImage read) {
        int width = read.getWidth();
        int height = read.getHeight();
        BufferedImage plain = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        plain.setRGB(0, 0, width, height, read.getRGB(0, 0, width, height, null, 0, width), 0, width);
        return plain;
    }
}
