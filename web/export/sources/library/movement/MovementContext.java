package myrobot;

import java.util.SplittableRandom;

/** All that a movement decides from. */
final class MovementContext {
    final Battlefield field;
    final SplittableRandom random;
    final Radar radar;
    final int tick;
    final OwnState self;
    final Motion motion;
    final Vec2 position;
    /** Where the radar last saw its target, or null. */
    final Vec2 enemy;
    /** The arena less the margin. */
    final Rect safe;
    // With EscapeSearch
    /** A bot that runs from a rammer finds its own way out of a collision. */
    boolean escaping;
    // End
    // With Shield
    /** The bot stands behind its bullet shield. */
    boolean shielded;
    // End

    MovementContext(
            Battlefield field, SplittableRandom random, Radar radar, int tick, OwnState self) {
        this.field = field;
        this.random = random;
        this.radar = radar;
        this.tick = tick;
        this.self = self;
        motion = self.motion;
        position = motion.position;
        enemy = radar.target == null ? null : radar.target.motion.position;
        safe = field.arena.inset(Settings.MARGIN);
    }

    /** Along the circle round a centre, leaning out when too near and in when too far. */
    double headingRound(Vec2 centre, int side, double radius) {
        double tooFar = position.distanceTo(centre) / radius - 1;
        double lean = Angles.limited(2 * tooFar, Angles.fromDegrees(50));
        return centre.bearingTo(position) + (Angles.QUARTER_TURN + lean) * side;
    }

    Vec2 randomPointIn(Rect area) {
        Vec2 size = area.high.minus(area.low);
        return area.low.plus(new Vec2(size.x * random.nextDouble(), size.y * random.nextDouble()));
    }
}
