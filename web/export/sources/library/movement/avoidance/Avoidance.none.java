package myrobot;

/** This bot has no wall avoidance: it heads for a destination wherever that is. */
final class Avoidance {
    static final boolean IS_ON = false;
    /** How often a random destination may be drawn, in the hope of a safe one. */
    static final int DRAWS = 1;

    static Vec2 apply(Rect safe, Vec2 point, Vec2 bot) {
        return point;
    }
}
