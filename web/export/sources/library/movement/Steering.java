package myrobot;

/** From what a movement wants to the order that goes out: smooth, drive, guard. */
final class Steering {
    /** The direction of travel, after smoothing. */
    final double adjusted;
    final Drive ordered;
    /** Whether the guard changed the order. */
    final boolean guarded;

    Steering(Intent intent, MovementContext context) {
        double travel = intent.travel;
        int side = SmoothingSide.choose(intent, context);
        adjusted = intent.smooth ? WallSmoothing.smooth(context, travel, side) : travel;
        Drive wanted = GoTo.drive(context.motion.heading, adjusted, intent.speed, intent.reverse);
        if (intent.pivot && Math.abs(wanted.turn) > Angles.fromDegrees(4)) {
            wanted = new Drive(0, wanted.turn);
        }
        ordered = Guard.check(context.field, context.self, wanted);
        guarded = ordered.speed != wanted.speed || ordered.turn != wanted.turn;
    }
}
