package myrobot;

/** The offsets of an enemy's wave at which its bullet would meet one of ours, and go no further. */
final class Shadow {
    final HitSpan span;
    /** The chance that the two would collide. */
    final double strength;
    /** The tick on which ours was fired. */
    final int bullet;
    /** The tick on which ours starts the step that casts it. */
    final int tick;

    Shadow(HitSpan span, double strength, int bullet, int tick) {
        this.span = span;
        this.strength = strength;
        this.bullet = bullet;
        this.tick = tick;
    }
}
