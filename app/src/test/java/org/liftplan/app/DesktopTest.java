package org.liftplan.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DesktopTest {
    private static final String ALL = "libgtk-3.so.0 libXtst.so.6 libpangoft2-1.0.so.0";

    @Test
    void aCompleteSystemLacksNothing() {
        assertThat(Desktop.lack(new Desktop.Found(true, ALL, true), true)).isEmpty();
    }

    @Test
    void withoutADisplayItPointsToTheCommands() {
        assertThat(Desktop.lack(new Desktop.Found(false, ALL, true), true).orElseThrow())
                .contains("no display", "liftplan --help")
                .hasLineCount(1);
    }

    @Test
    void itNamesEveryMissingPackageInOneLine() {
        assertThat(Desktop.lack(new Desktop.Found(true, "libXtst.so.6", false), true)
                        .orElseThrow())
                .contains("sudo apt install libgtk-3-0 libpangoft2-1.0-0 fonts-dejavu-core")
                .hasLineCount(1);
    }

    @Test
    void drawingIntoMemoryNeedsNoDisplayOrGtk() {
        assertThat(Desktop.lack(new Desktop.Found(false, "libpangoft2-1.0.so.0", true), false))
                .isEmpty();
    }

    @Test
    void librariesThatCannotBeListedAreNotCalledMissing() {
        assertThat(Desktop.lack(new Desktop.Found(true, null, true), true)).isEmpty();
    }
}
