package org.liftplan.core.secrets;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.javakeyring.BackendNotSupportedException;
import com.github.javakeyring.PasswordAccessException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class VaultTest {
    private final Map<String, String> keyring = new HashMap<>();

    private final Vault.Shelf shelf = new Vault.Shelf() {
        @Override
        public String get(String name) throws PasswordAccessException {
            return Optional.ofNullable(keyring.get(name)).orElseThrow(() -> new PasswordAccessException("none"));
        }

        @Override
        public void set(String name, String secret) {
            keyring.put(name, secret);
        }

        @Override
        public void delete(String name) {
            keyring.remove(name);
        }
    };

    @Test
    void onlyARememberedSecretOutlivesTheProcess() {
        Vault first = new Vault(() -> shelf);
        first.hold("held", "a");
        assertThat(first.remember("remembered", "b")).isTrue();

        Vault next = new Vault(() -> shelf);
        assertThat(next.find("held")).isEmpty();
        assertThat(next.find("remembered")).contains("b");
        next.forget("remembered");
        assertThat(keyring).isEmpty();
    }

    @Test
    void withoutAKeyringASecretIsStillHeld() {
        Vault vault = new Vault(() -> {
            throw new BackendNotSupportedException("none");
        });
        assertThat(vault.remember("token", "a")).isFalse();
        assertThat(vault.find("token")).contains("a");
    }
}
