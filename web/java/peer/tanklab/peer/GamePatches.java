package tanklab.peer;

import java.awt.Graphics2D;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import net.sf.robocode.host.events.EventManager;
import net.sf.robocode.host.io.RobotFileSystemManager;
import net.sf.robocode.host.proxies.BasicRobotProxy;
import net.sf.robocode.peer.IRobotStatics;
import net.sf.robocode.security.HiddenAccess;
import robocode.Event;
import robocode.exception.RobotException;
import robocode.robotinterfaces.IBasicRobot;
import tanklab.build.Patch;
import tanklab.library.Drawing;

/** The few methods of the game's own classes that are slow, or need its window or its sandbox. */
final class GamePatches {
  private GamePatches() {}

  @Patch("net.sf.robocode.host.events.EventManager")
  abstract static class ReportedHandlers {
    private IBasicRobot robot;
    private BasicRobotProxy robotProxy;

    private void dispatch(Event event) {
      boolean isStale = robotProxy.getTimeImpl() - event.getTime() >= EventManager.MAX_EVENT_STACK;
      if (isStale && !HiddenAccess.isCriticalEvent(event)) {
        return;
      }
      try {
        HiddenAccess.dispatch(event, robot, robotProxy.getStatics(), null);
      } catch (Exception thrown) {
        robotProxy.println("SYSTEM: " + thrown.getClass().getName() + " occurred on "
            + event.getClass().getName());
        Faults.report(thrown, false);
      }
    }
  }

  /** On most ticks the status is the only event. */
  @Patch("net.sf.robocode.host.events.EventQueue")
  abstract static class QuickSorting extends ArrayList<Event> {
    void sort() {
      if (size() > 1) {
        Collections.sort(this);
      }
    }
  }

  /** Only the debugger paints, so in a battle a robot's `onPaint` need not be linked. */
  @Patch("robocode.PaintEvent")
  abstract static class NoPainting {
    final void dispatch(IBasicRobot robot, IRobotStatics statics, Graphics2D graphics) {}
  }

  @Patch("net.sf.robocode.host.proxies.BasicRobotProxy")
  abstract static class Graphics {
    private Graphics2D graphics;

    public Graphics2D getGraphicsImpl() {
      if (graphics == null) {
        graphics = Drawing.forRobot();
      }
      return graphics;
    }
  }

  @Patch("net.sf.robocode.host.proxies.AdvancedRobotProxy")
  abstract static class DataFiles {
    public native void getCall();

    public File getDataFile(String name) {
      getCall();
      return RobotFileSystemManager.current().getDataFile(name);
    }
  }

  @Patch("robocode.RobocodeFileOutputStream")
  abstract static class DataStreams extends OutputStream {
    private final FileOutputStream out;
    private final String fileName;

    public DataStreams(String fileName, boolean append) throws IOException {
      this.fileName = fileName;
      out = RobotFileSystemManager.current().open(fileName, append);
    }
  }

  @Patch("robocode._RobotBase")
  abstract static class EarlyCalls {
    static void uninitializedException() {
      throw new RobotException("You cannot call the game's methods before your run() method is "
          + "called, or on a Robot object that the game does not know about.");
    }
  }
}
