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

    double squaredLength() {
        return x * x + y * y;
    }

    double length() {
        return Math.sqrt(squaredLength());
    }

    // With Wave
    double squaredDistanceTo(Vec2 other) {
        double east = other.x - x;
        double north = other.y - y;
        return east * east + north * north;
    }

    // End
    double distanceTo(Vec2 other) {
        return other.minus(this).length();
    }

    double bearingTo(Vec2 other) {
        return Trigonometry.arcTangent(other.y - y, other.x - x);
    }

    /** The point so many units along a heading. */
    Vec2 project(double heading, double units) {
        return plus(Trigonometry.direction(heading).times(units));
    }

    boolean isAt(Vec2 other) {
        return x == other.x && y == other.y;
    }
}
