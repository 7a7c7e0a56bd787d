package myrobot;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** The offsets at which a wave's bullet would have hit a moving bot. */
class HitSpan {
    /** A bullet whose step ends this near a wall is removed before it can hit. */
    private static final double BULLET_RADIUS = 3;

    double low;
    double high;
    private final Wave wave;
    private Point2D leftmost;
    private Point2D rightmost;

    private HitSpan(Wave wave) {
        this.wave = wave;
    }

    /** The path has a point a tick, from when the wave left. Null if the two never meet. */
    static HitSpan of(Wave wave, List<Point2D> path) {
        HitSpan span = new HitSpan(wave);
        boolean reached = false;
        long time = wave.fireTime;
        for (Point2D position : path) {
            if (wave.hasPassed(position, time)) break;
            span.sweep(position, wave.radius(time), wave.radius(time + 1));
            reached |= wave.reaches(position, time++);
        }
        if (!reached || span.leftmost == null) return null;
        double one = wave.offsetOf(span.leftmost), other = wave.offsetOf(span.rightmost);
        span.low = Math.min(one, other);
        span.high = Math.max(one, other);
        return span;
    }

    /** A ring's overlap with a box is widest at a corner, or where a circle cuts a side. */
    private void sweep(Point2D bot, double inner, double outer) {
        double half = Field.HALF_BOT;
        if (wave.origin.distance(bot) > outer + half * Math.sqrt(2)) return;
        double left = bot.getX() - half, right = bot.getX() + half;
        double bottom = bot.getY() - half, top = bot.getY() + half;

        List<Point2D> extremes = cuts(inner, left, right, bottom, top);
        extremes.addAll(cuts(outer, left, right, bottom, top));
        for (double x : new double[] {left, right}) {
            for (double y : new double[] {bottom, top}) {
                double distance = wave.origin.distance(x, y);
                if (distance > inner && distance <= outer) extremes.add(new Point2D.Double(x, y));
            }
        }
        boolean byWall = Field.toNearestWall(bot) < half + wave.speed + BULLET_RADIUS;
        for (Point2D point : extremes) {
            if (!byWall || Field.toNearestWall(towards(point, outer)) >= BULLET_RADIUS) {
                include(point);
            }
        }
        if (!byWall) return;

        // Where a wall narrows the span, it ends at the last bullet that stays clear of that wall.
        Rectangle2D box = new Rectangle2D.Double(left, bottom, 2 * half, 2 * half);
        double edge = BULLET_RADIUS;
        for (Point2D end : cuts(outer, edge, Field.width - edge, edge, Field.height - edge)) {
            if (new Line2D.Double(towards(end, inner), end).intersects(box)) include(end);
        }
    }

    /** Where a circle round the wave's origin cuts the sides of a rectangle. */
    private List<Point2D> cuts(double radius, double left, double right, double bottom, double top) {
        double originX = wave.origin.getX(), originY = wave.origin.getY();
        List<Point2D> points = new ArrayList<>();
        for (int sign : new int[] {-1, 1}) {
            // Out of the circle's reach, the square root is NaN, and so fails both comparisons.
            for (double x : new double[] {left, right}) {
                double y = originY + sign * Math.sqrt(radius * radius - Math.pow(x - originX, 2));
                if (y >= bottom && y <= top) points.add(new Point2D.Double(x, y));
            }
            for (double y : new double[] {bottom, top}) {
                double x = originX + sign * Math.sqrt(radius * radius - Math.pow(y - originY, 2));
                if (x >= left && x <= right) points.add(new Point2D.Double(x, y));
            }
        }
        return points;
    }

    private Point2D towards(Point2D point, double radius) {
        double share = radius / wave.origin.distance(point);
        return new Point2D.Double(
                wave.origin.getX() + (point.getX() - wave.origin.getX()) * share,
                wave.origin.getY() + (point.getY() - wave.origin.getY()) * share);
    }

    private void include(Point2D point) {
        if (leftmost == null || side(leftmost, point) > 0) leftmost = point;
        if (rightmost == null || side(rightmost, point) < 0) rightmost = point;
    }

    /** Positive if the point is to the left of that ray. It is much quicker than two angles. */
    private double side(Point2D ray, Point2D point) {
        double x = wave.origin.getX(), y = wave.origin.getY();
        return (ray.getX() - x) * (point.getY() - y) - (ray.getY() - y) * (point.getX() - x);
    }
}
