package org.liftplan.core.secrets;

import com.github.javakeyring.BackendNotSupportedException;
import com.github.javakeyring.Keyring;
import com.github.javakeyring.PasswordAccessException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Named secrets, held in memory and, when asked and possible, in the system's keyring. */
public final class Vault {
    private static final String SERVICE = "Liftplan";

    private final Map<String, String> memory = new ConcurrentHashMap<>();
    private final Callable<Shelf> keyring;

    /** The little that is used of a keyring. */
    interface Shelf {
        String get(String name) throws PasswordAccessException;

        void set(String name, String secret) throws PasswordAccessException;

        void delete(String name) throws PasswordAccessException;
    }

    @FunctionalInterface
    private interface Use<T> {
        T of(Shelf shelf) throws PasswordAccessException;
    }

    Vault(Callable<Shelf> keyring) {
        this.keyring = keyring;
    }

    /** The keyring is left alone until a secret is needed, and altogether under {@code -Dliftplan.keyring=off}. */
    public static Vault ofSystem() {
        return new Vault(() -> {
            if ("off".equals(System.getProperty("liftplan.keyring"))) {
                throw new BackendNotSupportedException("switched off");
            }
            return SystemShelf.open();
        });
    }

    public Optional<String> find(String name) {
        return Optional.ofNullable(memory.get(name)).or(() -> withKeyring(shelf -> shelf.get(name)));
    }

    /** Holds a secret until Liftplan closes. */
    public void hold(String name, String secret) {
        memory.put(name, secret);
    }

    /** Holds a secret and puts it in the keyring. Returns false if there is no keyring to take it. */
    public boolean remember(String name, String secret) {
        hold(name, secret);
        return withKeyring(shelf -> {
                    shelf.set(name, secret);
                    return true;
                })
                .isPresent();
    }

    public void forget(String name) {
        memory.remove(name);
        withKeyring(shelf -> {
            shelf.delete(name);
            return true;
        });
    }

    /** Empty where there is no keyring, it is locked, or it lacks the entry: the library does not tell these apart. */
    private <T> Optional<T> withKeyring(Use<T> use) {
        try {
            return Optional.ofNullable(use.of(keyring.call()));
        } catch (Exception | LinkageError e) {
            return Optional.empty();
        }
    }

    private record SystemShelf(Keyring keyring) implements Shelf {
        private static @Nullable SystemShelf opened;

        static synchronized Shelf open() throws BackendNotSupportedException {
            if (opened == null) {
                opened = new SystemShelf(Keyring.create());
            }
            return opened;
        }

        @Override
        public String get(String name) throws PasswordAccessException {
            return keyring.getPassword(SERVICE, name);
        }

        @Override
        public void set(String name, String secret) throws PasswordAccessException {
            keyring.setPassword(SERVICE, name, secret);
        }

        @Override
        public void delete(String name) throws PasswordAccessException {
            keyring.deletePassword(SERVICE, name);
        }
    }
}
