package org.liftplan.core.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.core.Fixtures;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;

class LetterheadTest {
    private static final String AUTHOR = "Ana <Ruiz> & Co";
    private static final String HIDDEN = "Taken at home";

    @TempDir
    Path folder;

    @Test
    void aPdfHasTheAuthorAndTheLogosPixelsAlone() throws IOException {
        Path pdf = write("out.pdf", false);

        assertThat(ReportFiles.pages(pdf).get(0)).contains(AUTHOR);
        assertThat(Files.readString(pdf, ISO_8859_1)).doesNotContain(HIDDEN, "DCTDecode");
        try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
            assertThat(document.getDocumentInformation().getAuthor()).isEqualTo(AUTHOR);
            assertThat(document.getPage(0).getResources().getXObjectNames()).hasSize(1);
        }
    }

    @Test
    void aWorkbookHasThemTooAndIsStillKnownAsLiftplans() throws IOException {
        write("out.xlsx", false);
        Path xlsx = write("out.xlsx", false);

        assertThat(ReportFiles.everything(xlsx)).doesNotContain(HIDDEN);
        try (XSSFWorkbook workbook = new XSSFWorkbook(Files.newInputStream(xlsx))) {
            assertThat(workbook.getProperties().getCoreProperties().getCreator())
                    .isEqualTo(AUTHOR);
            assertThat(workbook.getSheet("Summary").getRow(1).getCell(0).getStringCellValue())
                    .contains("by " + AUTHOR);
            assertThat(workbook.getAllPictures()).hasSize(1);
        }
    }

    @Test
    void maskingLeavesOutBoth() throws IOException {
        assertThat(ReportFiles.everything(write("out.xlsx", true))).doesNotContain("Ruiz", "xl/media");
        Path pdf = write("out.pdf", true);
        assertThat(ReportFiles.everything(pdf)).doesNotContain("Ruiz");
        try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
            assertThat(document.getPage(0).getResources().getXObjectNames()).isEmpty();
        }
    }

    @Test
    void aBadOrHugeImageIsRefusedWithItsCause() throws IOException {
        byte[] png = image("png", 200, 100);
        byte[] jpeg = image("jpeg", 200, 100);
        byte[] vast = png.clone();
        ByteBuffer.wrap(vast).putInt(16, 40_000).putInt(20, 40_000);

        refused(new byte[0], "is not a PNG or a JPEG");
        refused("<svg/>".getBytes(ISO_8859_1), "is not a PNG or a JPEG");
        refused(Arrays.copyOf(png, png.length / 2), "is a damaged image");
        refused(Arrays.copyOf(jpeg, jpeg.length / 2), "is a damaged image");
        refused(vast, "has 40000 x 40000 pixels");
        refused(new byte[11 << 20], "is over 10 MiB");
        assertThatThrownBy(() -> Logo.read(folder.resolve("absent.png")))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("absent.png");
    }

    @Test
    void aLargeLogoIsThinnedOut() throws IOException {
        Logo logo = Logo.read(Files.write(folder.resolve("wide.png"), image("png", 4000, 100)));

        assertThat(logo.pixels().getWidth()).isBetween(800, 1600);
    }

    @Test
    void anAuthorIsOneShortLine() {
        assertThat(new Letterhead(" Ana\n\0Ruiz ", null).author()).isEqualTo("Ana Ruiz");
        assertThatThrownBy(() -> new Letterhead("a".repeat(101), null)).hasMessageContaining("at most 100");
    }

    private void refused(byte[] bytes, String cause) throws IOException {
        Path file = Files.write(folder.resolve("logo.png"), bytes);
        assertThatThrownBy(() -> Logo.read(file))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("logo.png", cause);
    }

    private Path write(String name, boolean masked) throws IOException {
        byte[] jpeg = image("jpeg", 120, 40);
        // A comment follows the two bytes that start the file, and the 18 of its JFIF header.
        ByteBuffer commented = ByteBuffer.allocate(jpeg.length + 4 + HIDDEN.length())
                .put(jpeg, 0, 20)
                .putShort((short) 0xFFFE)
                .putShort((short) (2 + HIDDEN.length()))
                .put(HIDDEN.getBytes(ISO_8859_1))
                .put(jpeg, 20, jpeg.length - 20);
        Logo logo = Logo.read(Files.write(folder.resolve("logo.jpg"), commented.array()));
        Path file = folder.resolve(name);
        Liftplan.withoutStore()
                .reports()
                .write(
                        new ReportSource(
                                "Lab",
                                Fixtures.history(Fixtures.job(1, 0, 3600, "cpu=2,mem=4G")),
                                false,
                                List.of(),
                                List.of()),
                        List.of(Fixtures.bare()),
                        new ReportOptions(Set.of(), ReportOptions.Paper.A4, masked, false)
                                .from(new Letterhead(AUTHOR, logo)),
                        file,
                        Progress.NONE);
        return file;
    }

    private static byte[] image(String format, int width, int height) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(
                0, 0, width, height, new Random(1).ints((long) width * height).toArray(), 0, width);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, format, out);
        return out.toByteArray();
    }
}
