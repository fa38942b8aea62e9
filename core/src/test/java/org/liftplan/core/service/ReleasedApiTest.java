package org.liftplan.core.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.task.Internal;
import org.liftplan.core.task.Refusal;

/** Programs depend on the signatures in {@code released/java-api.txt}. More may come; none may go. */
class ReleasedApiTest {
    private static final Path RELEASED = Path.of("src/test/resources/released/java-api.txt");

    @Test
    void noReleasedSignatureIsGone() throws IOException {
        SortedSet<String> signatures =
                api().flatMap(ReleasedApiTest::signatures).collect(Collectors.toCollection(TreeSet::new));

        assertThat(Files.readAllLines(RELEASED).stream().filter(line -> !signatures.contains(line)))
                .as("Signatures that are gone")
                .isEmpty();
        if (System.getenv("LIFTPLAN_RELEASE") != null) {
            Files.write(RELEASED, signatures);
        }
    }

    /** The public classes of the service, the types of ours that their methods take and return, and the way to build a scenario. */
    private static Stream<Class<?>> api() {
        List<JavaClass> service = new ClassFileImporter()
                .importPackages("org.liftplan.core.service").stream()
                        .filter(type -> isPublic(type.reflect()))
                        .toList();
        Stream<JavaClass> exposed = service.stream()
                .flatMap(type -> type.getMethods().stream())
                .filter(method -> method.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(
                        method -> Stream.concat(method.getParameterTypes().stream(), Stream.of(method.getReturnType())))
                .flatMap(type -> type.getAllInvolvedRawTypes().stream())
                .filter(type -> type.getName().startsWith("org.liftplan."));
        return Stream.concat(
                Stream.concat(service.stream(), exposed).<Class<?>>map(JavaClass::reflect),
                Stream.of(ScenarioFormat.class, Refusal.class));
    }

    private static boolean isPublic(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isPublic(type.getEnclosingClass()));
    }

    /** Constructors are left out, since records gain components. */
    private static Stream<String> signatures(Class<?> type) {
        Stream<String> fields = Arrays.stream(type.getDeclaredFields())
                .filter(field -> Modifier.isPublic(field.getModifiers()))
                .map(field -> field.getName() + ": " + field.getGenericType().getTypeName());
        Stream<String> methods = Arrays.stream(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers())
                        && !method.isSynthetic()
                        && !method.isAnnotationPresent(Internal.class))
                .filter(method -> !Set.of("equals", "hashCode", "toString").contains(method.getName()))
                .map(method -> method.getName()
                        + Arrays.stream(method.getGenericParameterTypes())
                                .map(Type::getTypeName)
                                .collect(Collectors.joining(", ", "(", "): "))
                        + method.getGenericReturnType().getTypeName()
                        + (Modifier.isStatic(method.getModifiers()) ? ", static" : ""));
        return Stream.concat(fields, methods)
                .map(member -> (type.getName() + " " + member).replaceAll("java\\.(\\w+\\.)+|org\\.liftplan\\.", ""));
    }
}
