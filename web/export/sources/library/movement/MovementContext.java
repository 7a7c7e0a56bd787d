package myrobot;

/** All that a movement decides from. */
final class MovementContext {
    final Battlefield field;
    final Radar radar;
    final int tick;
    final OwnState self;
    final Motion motion;
    final Vec2 position;
    /** Where the radar last saw its target, or null. */
    final Vec2 enemy;
    /** The arena less the margin. */
    final Rect safe;

    MovementContext(Battlefield field, Radar radar, int tick, OwnState self) {
        this.field = field;
        this.radar = radar;
        this.tick = tick;
        this.self = self;
        motion = self.motion;
        position = motion.position;
        enemy = radar.target == null ? null : radar.target.position;
        safe = field.arena.inset(Settings.MARGIN);
    }

    /** The same surroundings a tick later, for trying out a way to go. */
    MovementContext next(OwnState imagined) {
        return new MovementContext(field, radar, tick + 1, imagined);
    }
}
