package tanklab.library;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import tanklab.build.Patch;

/** What a robot paints on. In a battle it shows nothing, and gives answers that are safe to use. */
public final class Drawing {
  /** Only the debugger sets it, in a copy of the robot that plays no part in the battle. */
  public static Graphics2D shown;

  private Drawing() {}

  public static Graphics2D forRobot() {
    return shown != null ? shown
                         : GraphicsEnvironment.getLocalGraphicsEnvironment().createGraphics(null);
  }

  @Patch("java.awt.Graphics2D")
  abstract static class Answers {
    public Graphics create() { return (Graphics) (Object) this; }

    public Color getColor() { return Color.BLACK; }

    public Rectangle getClipBounds() { return new Rectangle(); }

    public AffineTransform getTransform() { return new AffineTransform(); }
  }
}
