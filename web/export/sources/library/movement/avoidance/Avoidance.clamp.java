package myrobot;

/** Wall avoidance: an unsafe destination becomes the nearest safe point. */
final class Avoidance {
    static final boolean IS_ON = true;
    /** How often a random destination may be drawn, in the hope of a safe one. */
    static final int DRAWS = 1;

    static Vec2 apply(Rect safe, Vec2 point, Vec2 bot) {
        return safe.clamp(point);
    }
}
