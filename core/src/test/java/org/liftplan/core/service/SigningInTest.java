package org.liftplan.core.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.core.databricks.deploy.push.FakeWorkspace;
import org.liftplan.core.databricks.deploy.push.LoginChoice;
import org.liftplan.core.task.Progress;

class SigningInTest {
    @Test
    void aSecretThatWorkedIsHeldButOnlyTheChoiceOutlivesARestart(@TempDir Path folder) {
        try (FakeWorkspace workspace = new FakeWorkspace()) {
            LoginChoice choice = new LoginChoice(LoginChoice.Method.TOKEN, "", workspace.host(), "", false);
            try (Liftplan liftplan = Liftplan.open(folder)) {
                Deployments deployments = liftplan.deployments();
                assertThatThrownBy(() -> deployments.signIn(choice, "wrong", Progress.NONE))
                        .hasMessageContaining("has not expired");
                assertThatThrownBy(() -> deployments.signIn(choice, "", Progress.NONE))
                        .hasMessageContaining("No secret is kept");

                deployments.remember(
                        choice,
                        deployments
                                .signIn(choice, FakeWorkspace.TOKEN, Progress.NONE)
                                .login());

                assertThat(deployments
                                .signIn(choice, "", Progress.NONE)
                                .workspace()
                                .user())
                        .isEqualTo("ada@example.org");
            }
            try (Liftplan liftplan = Liftplan.open(folder)) {
                assertThat(liftplan.deployments().lastChoice()).isEqualTo(choice);
                assertThatThrownBy(() -> liftplan.deployments().signIn(choice, "", Progress.NONE))
                        .hasMessageContaining("No secret is kept");
            }
        }
    }
}
