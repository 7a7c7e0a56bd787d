package tanklab.compiler.patches;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Locale;
import java.util.Properties;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.util.HashtableOfInt;
import tanklab.build.Patch;
import tanklab.build.Replace;
import tanklab.compiler.Entry;

/** Keeps ECJ away from reflection, files and threads. */
final class EcjPatches {
  private static final String ECJ = "org.eclipse.jdt.internal.compiler.";

  private EcjPatches() {}

  /** The build gives its fields their values. */
  @Patch(ECJ + "util.Messages")
  abstract static class Messages {
    public static void initializeMessages(String bundle, Class<?> type) {}
  }

  @Patch(ECJ + "problem.DefaultProblemFactory")
  abstract static class Problems {
    static native int keyFromID(int id);

    public static HashtableOfInt loadMessageTemplates(Locale locale) {
      var messages = new Properties();
      try {
        messages.load(Entry.resource(ECJ.replace('.', '/') + "problem/messages.properties"));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      var templates = new HashtableOfInt(messages.size());
      for (String id : messages.stringPropertyNames()) {
        if (Character.isDigit(id.charAt(0))) {
          templates.put(keyFromID(Integer.parseInt(id)), messages.getProperty(id));
        }
      }
      return templates;
    }
  }

  @Patch(ECJ + "lookup.ProblemReferenceBinding")
  abstract static class ProblemReasons {
    public static String problemReasonString(int reason) { return "reason " + reason; }
  }

  @Patch(ECJ + "classfmt.ExternalAnnotationProvider")
  abstract static class ExternalAnnotations {
    private void initialize(InputStream input) {}
  }

  @Replace(ECJ + "tool.EclipseCompiler")
  abstract static class Faults {
    public static final RuntimeException UNEXPECTED_CONTROL_FLOW = new IllegalStateException();
    public static final RuntimeException UNSUPPORTED_OPERATION =
        new UnsupportedOperationException();
  }

  /** This and the next are named where ECJ uses threads, which it is never asked to do. */
  @Replace(ECJ + "ReadManager")
  static final class ReadingThreads {
    ReadingThreads(ICompilationUnit[] units, int count) {}

    public char[] getContents(ICompilationUnit unit) { return unit.getContents(); }

    public void shutdown() {}
  }

  @Replace(ECJ + "ProcessTaskManager")
  static final class ProcessingThread implements AutoCloseable {
    ProcessingThread(Compiler compiler, int first) {}

    public Collection<CompilationUnitDeclaration> removeNextUnits() {
      throw new UnsupportedOperationException();
    }

    public CompilationUnitDeclaration getUnitWithError() { return null; }

    @Override
    public void close() {}
  }
}
