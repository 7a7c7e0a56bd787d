package myrobot;

/** An upright rectangle. Its edges count as inside. */
final class Rect {
    final Vec2 low;
    final Vec2 high;

    Rect(Vec2 low, Vec2 high) {
        this.low = low;
        this.high = high;
    }

    Rect inset(double margin) {
        Vec2 step = new Vec2(margin, margin);
        return new Rect(low.plus(step), high.minus(step));
    }

    Vec2 centre() {
        return low.plus(high).times(0.5);
    }

    boolean contains(Vec2 point) {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
    }

    /** The nearest point inside. */
    Vec2 clamp(Vec2 point) {
        double x = Numbers.clamp(point.x, low.x, high.x);
        return new Vec2(x, Numbers.clamp(point.y, low.y, high.y));
    }

    /** The distance to the nearest edge; negative outside. */
    double clearance(Vec2 point) {
        double across = Math.min(point.x - low.x, high.x - point.x);
        return Math.min(across, Math.min(point.y - low.y, high.y - point.y));
    }
}
