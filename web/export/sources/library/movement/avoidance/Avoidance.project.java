package myrobot;

/** Wall avoidance: an unsafe destination is pulled back along the line from the bot. */
final class Avoidance {
    static final boolean IS_ON = true;
    /** How often a random destination may be drawn, in the hope of a safe one. */
    static final int DRAWS = 1;

    static Vec2 apply(Rect safe, Vec2 point, Vec2 bot) {
        if (safe.contains(point)) return point;
        Vec2 from = safe.contains(bot) ? bot : safe.centre();
        Vec2 line = point.minus(from);
        Vec2 allowed = safe.clamp(point).minus(from);
        double shareX = line.x == 0 ? 1 : allowed.x / line.x;
        double shareY = line.y == 0 ? 1 : allowed.y / line.y;
        return safe.clamp(from.plus(line.times(Math.min(shareX, shareY))));
    }
}
