package tanklab.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.internal.compiler.ClassFile;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.lookup.LookupEnvironment;
import org.eclipse.jdt.internal.compiler.lookup.ModuleBinding;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblem;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;
import org.eclipse.jdt.internal.compiler.problem.ProblemSeverities;

/** Compiles source with ECJ, for the oldest Java that accepts it. */
public final class SourceCompiler {
  private static final String OLDEST = "1.8";
  private static final List<String> NEWER = List.of("11", "17", "21");
  private static final String NEWEST = "25";

  /** Warnings of style, which would bury those that show a mistake. */
  private static final List<String> UNWANTED = List.of(CompilerOptions.OPTION_ReportDeprecation,
      CompilerOptions.OPTION_ReportTerminalDeprecation,
      CompilerOptions.OPTION_ReportMissingSerialVersion,
      CompilerOptions.OPTION_ReportNonStaticAccessToStatic,
      CompilerOptions.OPTION_ReportRawTypeReference,
      CompilerOptions.OPTION_ReportUncheckedTypeOperation,
      CompilerOptions.OPTION_ReportUnclosedCloseable, CompilerOptions.OPTION_ReportUnusedImport,
      CompilerOptions.OPTION_ReportUnusedLocal, CompilerOptions.OPTION_ReportUnusedPrivateMember,
      CompilerOptions.OPTION_ReportUnusedWarningToken,
      CompilerOptions.OPTION_ReportUnhandledWarningToken);

  public record Compiled(Map<String, byte[]> classes, List<CategorizedProblem> problems) {
    public int errors() {
      int errors = 0;
      for (CategorizedProblem problem : problems) {
        errors += problem.isError() ? 1 : 0;
      }
      return errors;
    }
  }

  private record Source(String path, char[] text) implements ICompilationUnit {
    @Override
    public char[] getFileName() {
      return path.toCharArray();
    }

    @Override
    public char[] getContents() {
      return text;
    }

    @Override
    public char[] getMainTypeName() {
      String name = path.substring(path.lastIndexOf('/') + 1);
      int extension = name.lastIndexOf('.');
      return (extension < 0 ? name : name.substring(0, extension)).toCharArray();
    }

    /** As with javac, a file may lie in any folder. */
    @Override
    public char[][] getPackageName() {
      return null;
    }

    @Override
    public ModuleBinding module(LookupEnvironment environment) {
      return environment.UnNamedModule;
    }
  }

  private final Signatures java8;
  private final Signatures newerJava;
  private final DefaultProblemFactory messages = new DefaultProblemFactory(Locale.ENGLISH);

  public SourceCompiler(Map<String, byte[]> archive) {
    java8 = new Signatures(archive, Signatures.JAVA_8);
    newerJava = new Signatures(archive, Signatures.NEWER_JAVA);
  }

  public Compiled compile(Map<String, byte[]> files) {
    var sources = new ArrayList<Source>();
    files.forEach((path, bytes) -> {
      char[] text = new String(bytes, UTF_8).toCharArray();
      if (text.length > 0 && text[0] == '\uFEFF') {
        text[0] = ' ';
      }
      sources.add(new Source(path, text));
    });

    Compiled oldest = compile(sources, OLDEST);
    if (oldest.errors() == 0) {
      return oldest;
    }
    Compiled newest = compile(sources, NEWEST);
    if (newest.errors() > 0) {
      return oldest.errors() < newest.errors() ? oldest : newest;
    }
    for (String release : NEWER) {
      Compiled compiled = compile(sources, release);
      if (compiled.errors() == 0) {
        return needing(release, compiled, oldest);
      }
    }
    return needing(NEWEST, newest, oldest);
  }

  /** Warns at the first place that Java 8 refused. */
  private static Compiled needing(String release, Compiled compiled, Compiled refused) {
    var first = refused.problems().stream().filter(IProblem::isError).findFirst().orElseThrow();
    String message = "This needs Java " + release
        + ". It runs here, but not in a Robocode that runs on an older Java.";
    compiled.problems().add(new DefaultProblem(first.getOriginatingFileName(), message, 0, null,
        ProblemSeverities.Warning, first.getSourceStart(), first.getSourceEnd(),
        first.getSourceLineNumber(), 0));
    return compiled;
  }

  private Compiled compile(List<Source> sources, String release) {
    var compiled = new Compiled(new TreeMap<>(), new ArrayList<>());
    new Compiler(release.equals(OLDEST) ? java8 : newerJava,
        DefaultErrorHandlingPolicies.exitAfterAllProblems(), options(release),
        result -> collect(result, compiled), messages)
        .compile(sources.toArray(new ICompilationUnit[0]));
    if (compiled.errors() > 0) {
      compiled.classes().clear();
    }
    return compiled;
  }

  private static void collect(CompilationResult result, Compiled compiled) {
    if (result.hasProblems()) {
      compiled.problems().addAll(List.of(result.getProblems()));
    }
    for (ClassFile file : result.getClassFiles()) {
      compiled.classes().put(new String(file.fileName()) + ".class", file.getBytes());
    }
  }

  private static CompilerOptions options(String release) {
    var options = new HashMap<String, String>();
    options.put(CompilerOptions.OPTION_Compliance, release);
    options.put(CompilerOptions.OPTION_Source, release);
    options.put(CompilerOptions.OPTION_TargetPlatform, release);
    options.put(CompilerOptions.OPTION_LineNumberAttribute, CompilerOptions.GENERATE);
    options.put(CompilerOptions.OPTION_SourceFileAttribute, CompilerOptions.GENERATE);
    options.put(CompilerOptions.OPTION_PreserveUnusedLocal, CompilerOptions.PRESERVE);
    options.put(CompilerOptions.OPTION_UseStringConcatFactory, CompilerOptions.DISABLED);
    for (String warning : UNWANTED) {
      options.put(warning, CompilerOptions.IGNORE);
    }
    return new CompilerOptions(options);
  }
}
