package org.liftplan.app.ui.kit;

import javafx.scene.Node;

/** What a screen reader says of a control that has no label beside it. */
public final class Accessible {
    private Accessible() {}

    public static <T extends Node> T named(String name, T control) {
        control.setAccessibleText(name);
        return control;
    }
}
