package tanklab.peer.debug;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import org.teavm.interop.Import;

/**
 * Hands what a robot paints to web/robots/debug/painting.ts, as straight lines in the arena's
 * coordinates. The methods that it leaves out do nothing.
 */
abstract class Canvas extends Graphics2D {
  /** How far a line may be from the curve that it stands for, in arena units */
  private static final double FLATNESS = 0.25;
  /** The game's own, on its dark floor */
  private static final Color FIRST_COLOR = Color.WHITE;

  private final double[] corner = new double[6];
  private Color color = FIRST_COLOR;
  private Stroke stroke = new BasicStroke();
  private AffineTransform transform = new AffineTransform();

  public Canvas() {}

  void beginTurn() { transform = new AffineTransform(); }

  @Override
  public Graphics create() {
    var copy = (Canvas) Debugger.newCanvas();
    copy.color = color;
    copy.stroke = stroke;
    copy.transform = getTransform();
    return copy;
  }

  @Override
  public Color getColor() {
    return color;
  }

  @Override
  public void setColor(Color next) {
    color = next == null ? color : next;
  }

  @Override
  public Paint getPaint() {
    return color;
  }

  @Override
  public void setPaint(Paint next) {
    color = next instanceof Color plain ? plain : color;
  }

  @Override
  public Stroke getStroke() {
    return stroke;
  }

  @Override
  public void setStroke(Stroke next) {
    stroke = next;
  }

  @Override
  public AffineTransform getTransform() {
    return new AffineTransform(transform);
  }

  @Override
  public void setTransform(AffineTransform next) {
    transform.setTransform(next);
  }

  @Override
  public void transform(AffineTransform more) {
    transform.concatenate(more);
  }

  @Override
  public void translate(int x, int y) {
    transform.translate(x, y);
  }

  @Override
  public void translate(double x, double y) {
    transform.translate(x, y);
  }

  @Override
  public void rotate(double angle) {
    transform.rotate(angle);
  }

  @Override
  public void rotate(double angle, double x, double y) {
    transform.rotate(angle, x, y);
  }

  @Override
  public void scale(double x, double y) {
    transform.scale(x, y);
  }

  @Override
  public void shear(double x, double y) {
    transform.shear(x, y);
  }

  @Override
  public void draw(Shape shape) {
    trace(shape, false);
  }

  @Override
  public void fill(Shape shape) {
    trace(shape, true);
  }

  @Override
  public void drawLine(int x1, int y1, int x2, int y2) {
    draw(new Line2D.Double(x1, y1, x2, y2));
  }

  @Override
  public void drawRect(int x, int y, int width, int height) {
    draw(new Rectangle2D.Double(x, y, width, height));
  }

  @Override
  public void fillRect(int x, int y, int width, int height) {
    fill(new Rectangle2D.Double(x, y, width, height));
  }

  @Override
  public void draw3DRect(int x, int y, int width, int height, boolean raised) {
    drawRect(x, y, width, height);
  }

  @Override
  public void fill3DRect(int x, int y, int width, int height, boolean raised) {
    fillRect(x, y, width, height);
  }

  @Override
  public void drawRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
    draw(new RoundRectangle2D.Double(x, y, width, height, arcWidth, arcHeight));
  }

  @Override
  public void fillRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
    fill(new RoundRectangle2D.Double(x, y, width, height, arcWidth, arcHeight));
  }

  @Override
  public void drawOval(int x, int y, int width, int height) {
    draw(new Ellipse2D.Double(x, y, width, height));
  }

  @Override
  public void fillOval(int x, int y, int width, int height) {
    fill(new Ellipse2D.Double(x, y, width, height));
  }

  @Override
  public void drawArc(int x, int y, int width, int height, int start, int extent) {
    draw(new Arc2D.Double(x, y, width, height, start - 90, extent, Arc2D.OPEN));
  }

  @Override
  public void fillArc(int x, int y, int width, int height, int start, int extent) {
    fill(new Arc2D.Double(x, y, width, height, start - 90, extent, Arc2D.PIE));
  }

  @Override
  public void drawPolyline(int[] xs, int[] ys, int count) {
    var path = new Path2D.Double();
    for (int index = 0; index < count; index++) {
      if (index == 0) {
        path.moveTo(xs[0], ys[0]);
      } else {
        path.lineTo(xs[index], ys[index]);
      }
    }
    draw(path);
  }

  @Override
  public void drawPolygon(int[] xs, int[] ys, int count) {
    draw(new Polygon(xs, ys, count));
  }

  @Override
  public void fillPolygon(int[] xs, int[] ys, int count) {
    fill(new Polygon(xs, ys, count));
  }

  @Override
  public void drawPolygon(Polygon polygon) {
    draw(polygon);
  }

  @Override
  public void fillPolygon(Polygon polygon) {
    fill(polygon);
  }

  @Override
  public void drawChars(char[] text, int from, int length, int x, int y) {
    drawString(new String(text, from, length), x, y);
  }

  @Override
  public void drawString(String text, int x, int y) {
    drawString(text, (float) x, y);
  }

  @Override
  public void drawString(String text, float x, float y) {
    if (text != null && hasRoom()) {
      Point2D at = transform.transform(new Point2D.Double(x, y), null);
      Text.quote(text);
      text(at.getX(), at.getY(), color.getRGB());
    }
  }

  private void trace(Shape shape, boolean isFilled) {
    if (!hasRoom()) {
      return;
    }
    double scale = Math.sqrt(Math.abs(transform.getDeterminant()));
    BasicStroke pen = stroke instanceof BasicStroke basic ? basic : new BasicStroke();
    double dash = 0;
    float[] dashes = pen.getDashArray();
    if (dashes != null) {
      dash = dashes[0] + dashes[1 % dashes.length];
    }
    beginShape(isFilled, color.getRGB(), scale * pen.getLineWidth(), scale * dash);
    double startX = 0;
    double startY = 0;
    for (var path = shape.getPathIterator(transform, FLATNESS); !path.isDone() && hasRoom();
        path.next()) {
      int step = path.currentSegment(corner);
      if (step == PathIterator.SEG_MOVETO) {
        startX = corner[0];
        startY = corner[1];
      }
      boolean closes = step == PathIterator.SEG_CLOSE;
      point(closes ? startX : corner[0], closes ? startY : corner[1],
          step == PathIterator.SEG_MOVETO);
    }
  }

  @Import(module = "paint", name = "hasRoom") private static native boolean hasRoom();

  @Import(module = "paint", name = "beginShape")
  private static native void beginShape(boolean isFilled, int argb, double width, double dash);

  @Import(module = "paint", name = "point")
  private static native void point(double x, double y, boolean beginsPath);

  /** Its words have just been written. */
  @Import(module = "paint", name = "text")
  private static native void text(double x, double y, int argb);
}
