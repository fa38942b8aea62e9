package tools;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.RenderingHints;
import java.awt.geom.Area;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Draws Liftplan's icon, three rising bars and an arrow, and writes it in each system's format to the folder given. */
final class IconFiles {
    private static final List<Integer> SIZES = List.of(16, 32, 48, 64, 128, 256, 512);

    /** An image in an .icns file, whose type tells macOS its size and scale. */
    private record Slot(String type, int size) {}

    private static final List<Slot> SLOTS = List.of(
            new Slot("ic11", 32),
            new Slot("ic12", 64),
            new Slot("ic07", 128),
            new Slot("ic08", 256),
            new Slot("ic13", 256),
            new Slot("ic09", 512),
            new Slot("ic14", 512),
            new Slot("ic10", 1024));

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        for (int size : SIZES) {
            Files.write(folder.resolve(size + ".png"), png(size, 1));
        }
        Files.write(folder.resolve("liftplan.png"), png(256, 1));
        Files.write(folder.resolve("liftplan.ico"), ico());
        Files.write(folder.resolve("liftplan.icns"), icns());
    }

    /** The drawing is 256 units wide, and takes the share {@code fill} of the image's width. */
    private static byte[] png(int size, double fill) throws IOException {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.translate(size * (1 - fill) / 2, size * (1 - fill) / 2);
        pen.scale(size * fill / 256, size * fill / 256);
        pen.setColor(new Color(0x0969da));
        pen.fill(new RoundRectangle2D.Double(8, 8, 240, 240, 108, 108));
        Area bars = new Area(new Polygon(new int[] {141, 181, 221}, new int[] {100, 42, 100}, 3));
        bars.add(new Area(new RoundRectangle2D.Double(55, 150, 40, 50, 14, 14)));
        bars.add(new Area(new RoundRectangle2D.Double(108, 117, 40, 83, 14, 14)));
        bars.add(new Area(new RoundRectangle2D.Double(161, 85, 40, 115, 14, 14)));
        pen.setColor(Color.WHITE);
        pen.fill(bars);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return png.toByteArray();
    }

    private static byte[] ico() throws IOException {
        List<Integer> sizes = SIZES.stream().filter(size -> size <= 256).toList();
        ByteBuffer index = ByteBuffer.allocate(6 + 16 * sizes.size()).order(ByteOrder.LITTLE_ENDIAN);
        index.putShort((short) 0).putShort((short) 1).putShort((short) sizes.size());
        ByteArrayOutputStream images = new ByteArrayOutputStream();
        for (int size : sizes) {
            byte[] png = png(size, 1);
            // Width and height (0 is 256), no palette, one plane of 32 bits, length and place.
            index.put((byte) size)
                    .put((byte) size)
                    .putShort((short) 0)
                    .putShort((short) 1)
                    .putShort((short) 32);
            index.putInt(png.length).putInt(index.capacity() + images.size());
            images.write(png);
        }
        return ByteBuffer.allocate(index.capacity() + images.size())
                .put(index.array())
                .put(images.toByteArray())
                .array();
    }

    private static byte[] icns() throws IOException {
        ByteArrayOutputStream images = new ByteArrayOutputStream();
        for (Slot slot : SLOTS) {
            // Icons in the Dock leave a wider margin.
            images.write(chunk(slot.type(), png(slot.size(), 0.86)));
        }
        return chunk("icns", images.toByteArray());
    }

    private static byte[] chunk(String type, byte[] content) {
        return ByteBuffer.allocate(8 + content.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .putInt(8 + content.length)
                .put(content)
                .array();
    }
}
