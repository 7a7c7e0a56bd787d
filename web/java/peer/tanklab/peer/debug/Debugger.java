package tanklab.peer.debug;

import org.teavm.interop.Export;
import org.teavm.interop.Import;
import org.teavm.runtime.Fiber;
import robocode.exception.RobotException;
import robocode.robotinterfaces.IBasicRobot;
import robocode.robotinterfaces.IPaintRobot;
import tanklab.library.Drawing;
import tanklab.peer.Budget;
import tanklab.peer.CallStack;
import tanklab.peer.Faults;

/** The exports that a module has for the debugger. web/robots/debug/ calls them between turns. */
public final class Debugger {
  /** For one `describe` or `paint`. It is about a twentieth of a second. */
  private static final int STEPS = 50_000_000;
  private static final int MOST_CALLS = 8;

  private static IBasicRobot robot;
  private static Canvas canvas;
  private static boolean isPainting;

  // As the robot's turn left them.
  private static Budget.Spent spent;
  private static int depth;
  private static int site;

  private Debugger() {}

  static void beginTurn() {
    Lines.beginTurn();
    Events.beginTurn();
    if (canvas != null) {
      canvas.beginTurn();
    }
  }

  static void watch(IBasicRobot ofThisRound) { robot = ofThisRound; }

  /** Where the robot is in its own code, the innermost call first. */
  @Export(name = "tellCalls")
  public static void tellCalls() {
    for (int level = 0; level < Math.min(CallStack.depth, MOST_CALLS); level++) {
      call(CallStack.siteAt(level));
    }
  }

  @Export(name = "tellLines")
  public static void tellLines() {
    Lines.tell();
  }

  @Export(name = "hasRun")
  public static int hasRun(int line) {
    return Lines.ran(line) ? 1 : 0;
  }

  /** Writes the events, the robot's fields and the static fields. Call `restore` after it. */
  @Export(name = "describe")
  public static void describe() {
    setAside();
    // Each method of the robot's that can change anything checks this first, and so throws.
    CallStack.depth = CallStack.DEEPEST;
    Fiber.start(() -> {
      Values.begin(robot);
      Text.write("{\"events\":[");
      Events.show();
      Text.write("],\"fields\":[");
      if (robot instanceof HasFields own) {
        own.showFieldsToDebugger();
      }
      Text.write("],\"statics\":[");
      Statics.show();
      Text.write("]}");
    }, true);
  }

  /** Before the first turn: from then on, `getGraphics()` gives something that is seen. */
  @Export(name = "showPaint")
  public static void showPaint() {
    canvas = (Canvas) newCanvas();
    Drawing.shown = canvas;
  }

  /** Calls `onPaint`. Call `restore` after it. */
  @Export(name = "paint")
  public static void paint() {
    setAside();
    isPainting = true;
    Fiber.start(() -> {
      try {
        if (robot instanceof IPaintRobot painter && painter.getPaintEventListener() != null) {
          painter.getPaintEventListener().onPaint(canvas);
        }
      } catch (Throwable thrown) {
        Faults.report(thrown, false);
      }
    }, true);
  }

  static void refuseWhilePainting() {
    if (isPainting) {
      throw new RobotException("onPaint cannot call execute(), or a move such as ahead().");
    }
  }

  private static void setAside() {
    spent = Budget.allowOnly(STEPS);
    depth = CallStack.depth;
    site = CallStack.site;
  }

  /** It is an export of its own, since a spent budget passes by every `finally`. */
  @Export(name = "restore")
  public static void restore() {
    spent.restoreSteps();
    // `onPaint` may keep what it allocates.
    if (!isPainting) {
      spent.restoreMemory();
    }
    isPainting = false;
    CallStack.depth = depth;
    CallStack.site = site;
  }

  /** The linker gives this its body. */
  static native Object newCanvas();

  @Import(module = "debug", name = "call") private static native void call(int site);
}
