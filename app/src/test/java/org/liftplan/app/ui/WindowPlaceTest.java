package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowPlaceTest {
    private static final Rectangle2D LAPTOP = new Rectangle2D(0, 0, 1280, 680);
    private static final Rectangle2D LEFT = new Rectangle2D(-1920, 0, 1920, 1080);

    @ParameterizedTest
    @CsvSource({
        "-1800 50 1500 900 true, -1800 50 1500 900 true",
        "-1400 500 1500 900 false, -1500 180 1500 900 false",
        "4000 100 1200 660 true, 40 10 1200 660 true",
        "4000 100 2500 1400 false, 0 0 1280 680 false",
        "10 10 200 200 false, 10 10 1180 640 false",
        "NaN 0 1 1 maybe, 0 0 1280 680 false"
    })
    void aWindowOpensWhollyOnAScreenThatIsThere(String stored, String expected) {
        assertThat(WindowPlace.of(stored, LAPTOP, List.of(LAPTOP, LEFT)).stored())
                .isEqualTo(expected);
    }
}
