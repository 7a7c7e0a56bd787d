package myrobot;

final class Corners {
    /** Clockwise from the bottom left. */
    static Vec2[] of(Rect box) {
        Vec2 topLeft = new Vec2(box.low.x, box.high.y);
        return new Vec2[] {box.low, topLeft, box.high, new Vec2(box.high.x, box.low.y)};
    }
}
