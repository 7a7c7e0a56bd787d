package myrobot;

/** A point or a step on the floor. The origin is the bottom-left corner, and y points up. */
final class Vec2 {
    static final Vec2 ZERO = new Vec2(0, 0);

    final double x;
    final double y;

    Vec2(double x, double y) {
        this.x = x;
        this.y = y;
    }

    /** The unit step along a heading. */
    static Vec2 direction(double heading) {
        return Trigonometry.direction(heading);
    }

    Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    Vec2 times(double factor) {
        return new Vec2(x * factor, y * factor);
    }

    double dot(Vec2 other) {
        return x * other.x + y * other.y;
    }

    /** Positive when the other points counter-clockwise of this. */
    double cross(Vec2 other) {
        return x * other.y - y * other.x;
    }

    /** Turned by the angle that a unit step points along. */
    Vec2 rotated(Vec2 turn) {
        return new Vec2(x * turn.x - y * turn.y, x * turn.y + y * turn.x);
    }

    double squaredLength() {
        return dot(this);
    }

    double length() {
        return Math.sqrt(squaredLength());
    }

    double distanceTo(Vec2 other) {
        return other.minus(this).length();
    }

    /** The unit step towards a point, or a shorter one if that is less than a unit away. */
    Vec2 stepTowards(Vec2 other) {
        return other.minus(this).times(1 / Math.max(distanceTo(other), 1));
    }

    double bearingTo(Vec2 other) {
        return Trigonometry.arcTangent(other.y - y, other.x - x);
    }

    /** The point so many units along a heading. */
    Vec2 project(double heading, double units) {
        return plus(direction(heading).times(units));
    }

    boolean isAt(Vec2 other) {
        return x == other.x && y == other.y;
    }
}
