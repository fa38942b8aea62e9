package org.liftplan.app.ui.text;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Finds, in Java sources, each use of the bundle and each literal that looks as if a user would read it. */
final class SourceLiterals extends TreeScanner<Void, String> {
    private static final Pattern PROSE =
            Pattern.compile("^[>*]?[A-Z][a-z]|[A-Za-z]{2}[,.:;]?\\s|\\s\\(?[A-Za-z]{2}|[a-z]…");
    private static final Pattern WORD = Pattern.compile("[A-Za-z]{2}");
    /** Calls whose first argument is shown, so that even a single word is prose. */
    private static final Pattern SHOWING = Pattern.compile(
            "Ui\\.(label|muted|paragraph|button|iconButton|link|card|tile|more|menuItem)|.*\\b(hint|Accessible\\.named|setText|setTitle|setPromptText|setAccessibleText)");
    /** Calls whose literals are for a machine or a maintainer. */
    private static final Pattern NOT_SHOWING = Pattern.compile(
            ".*\\b(matches|split|compile|replaceAll|replaceFirst|ofPattern|keyCombination|setStyle|requireNonNull)|(?i:log|logger)\\.\\w+");

    final List<Use> uses = new ArrayList<>();
    final List<String> prose = new ArrayList<>();

    /** The key is null where it is not a literal. */
    record Use(String file, String key, int arguments) {}

    static SourceLiterals in(Path folder) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        SourceLiterals found = new SourceLiterals();
        try (Stream<Path> all = Files.walk(folder);
                StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            List<Path> sources =
                    all.filter(file -> file.toString().endsWith(".java")).toList();
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(sources));
            for (CompilationUnitTree unit : task.parse()) {
                Path file = folder.toAbsolutePath()
                        .relativize(Path.of(unit.getSourceFile().toUri()));
                found.scan(unit, file.toString().replace('\\', '/'));
            }
        }
        return found;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, String file) {
        String method = call.getMethodSelect().toString();
        List<? extends ExpressionTree> arguments = call.getArguments();
        String first = !arguments.isEmpty()
                        && arguments.get(0) instanceof LiteralTree literal
                        && literal.getValue() instanceof String value
                ? value
                : null;
        if (!arguments.isEmpty() && (method.equals("text") || method.equals("Texts.text"))) {
            uses.add(new Use(file, first, arguments.size() - 1));
        } else if (first != null
                && SHOWING.matcher(method).matches()
                && WORD.matcher(first).find()) {
            prose.add(file + ": " + first);
        } else if (NOT_SHOWING.matcher(method).matches()) {
            scan(call.getMethodSelect(), file);
            arguments.stream().filter(MethodInvocationTree.class::isInstance).forEach(inner -> scan(inner, file));
            return null;
        }
        return super.visitMethodInvocation(call, file);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, String file) {
        return creation.getIdentifier().toString().endsWith("Exception") ? null : super.visitNewClass(creation, file);
    }

    @Override
    public Void visitAnnotation(AnnotationTree annotation, String file) {
        return null;
    }

    @Override
    public Void visitLiteral(LiteralTree literal, String file) {
        if (literal.getValue() instanceof String value && PROSE.matcher(value).find()) {
            prose.add(file + ": " + value);
        }
        return null;
    }
}
