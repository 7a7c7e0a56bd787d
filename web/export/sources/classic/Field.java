package myrobot;

import java.awt.geom.Point2D;

/** The battlefield's geometry. Directions are measured from north, so sine goes with x. */
class Field {
    static final double HALF_BOT = 18;

    // @if walls
    static double width;
    static double height;
    // @end

    static double direction(Point2D from, Point2D to) {
        return Math.atan2(to.getX() - from.getX(), to.getY() - from.getY());
    }

    static Point2D project(Point2D from, double direction, double distance) {
        return new Point2D.Double(
                from.getX() + distance * Math.sin(direction),
                from.getY() + distance * Math.cos(direction));
    }

    // @if moves|clustering
    static double limit(double value, double least, double most) {
        return Math.min(Math.max(value, least), most);
    }
    // @end

    // @if guard|predicts|spans|wallDistance
    static double toNearestWall(Point2D point) {
        double x = point.getX(), y = point.getY();
        return Math.min(Math.min(x, width - x), Math.min(y, height - y));
    }
    // @end

    // @if precise|replay
    /** The nearest place where a bot fits. */
    static Point2D clamp(Point2D point) {
        return new Point2D.Double(
                limit(point.getX(), HALF_BOT, width - HALF_BOT),
                limit(point.getY(), HALF_BOT, height - HALF_BOT));
    }
    // @end
}
