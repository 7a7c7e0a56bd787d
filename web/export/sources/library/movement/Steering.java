package myrobot;

/** From what a movement wants to the order that goes out: smooth, drive, guard. */
final class Steering {
    /** The direction of travel, after smoothing. */
    final double adjusted;
    /** Whether smoothing turned it to a legal one. */
    final boolean turned;
    final Drive ordered;
    /** Whether the guard changed the order. */
    final boolean guarded;

    Steering(Intent intent, MovementContext context) {
        boolean smooths = intent.smooth && Settings.SMOOTHING != Settings.Smoothing.NONE;
        WallSmoothing.Result smoothed = smooths ? smooth(intent, context) : null;
        adjusted = smooths ? smoothed.heading : intent.travel;
        turned = smooths && smoothed.legal && adjusted != intent.travel;

        Drive wanted = Drive.along(context.motion.heading, adjusted, intent.speed, intent.reverse);
        if (intent.pivot && Math.abs(wanted.turn) > Angles.fromDegrees(4)) {
            wanted = new Drive(0, wanted.turn);
        }
        ordered = Settings.GUARD ? Guard.check(context.field, context.self, wanted) : wanted;
        guarded = ordered.speed != wanted.speed || ordered.turn != wanted.turn;
    }

    private static WallSmoothing.Result smooth(Intent intent, MovementContext context) {
        WallSmoothing smoothing =
                new WallSmoothing(context.position, context.safe, Settings.LOOKAHEAD);
        if (context.enemy != null && Settings.DIRECTION == Settings.Direction.AWAY_FROM_ENEMY) {
            return awayFromEnemy(smoothing, intent.travel, context);
        }
        return turn(smoothing, intent.travel, sideFor(intent, context));
    }

    /** 1 is counter-clockwise, -1 clockwise, and 0 whichever is nearer. */
    private static int sideFor(Intent intent, MovementContext context) {
        if (Settings.DIRECTION == Settings.Direction.COUNTERCLOCKWISE) return 1;
        if (Settings.DIRECTION == Settings.Direction.CLOCKWISE) return -1;
        if (Settings.DIRECTION == Settings.Direction.NEAREST || context.enemy == null) return 0;
        // Going counter-clockwise round an enemy, a turn to the left keeps going round it.
        if (intent.orbitSide != 0) return intent.orbitSide;
        double travel = context.motion.speed == 0 ? intent.travel : context.motion.travel();
        return context.position.minus(context.enemy).cross(Vec2.direction(travel)) < 0 ? -1 : 1;
    }

    private static WallSmoothing.Result awayFromEnemy(
            WallSmoothing smoothing, double desired, MovementContext context) {
        WallSmoothing.Result left = turn(smoothing, desired, 1);
        if (!left.legal || left.heading == desired) return left;
        WallSmoothing.Result right = turn(smoothing, desired, -1);
        double toEnemy = context.position.bearingTo(context.enemy);
        double leftGap = Math.abs(Angles.turnBetween(toEnemy, left.heading));
        double rightGap = Math.abs(Angles.turnBetween(toEnemy, right.heading));
        return right.legal && rightGap > leftGap ? right : left;
    }

    private static WallSmoothing.Result turn(WallSmoothing smoothing, double desired, int side) {
        if (Settings.SMOOTHING == Settings.Smoothing.EXACT) return smoothing.exact(desired, side);
        return smoothing.stepwise(desired, side, Angles.fromDegrees(Settings.STEP));
    }
}
