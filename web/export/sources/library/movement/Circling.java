package myrobot;

/** Going round the enemy. A side of 1 is counter-clockwise, and -1 clockwise. */
final class Circling {
    /** Long enough to get up speed and leave a corner, where both ways look cut off. */
    private static final int COMMITMENT = 30;

    /** 0 until it has chosen. */
    int side;
    /** It does not turn back from a wall again before this tick. */
    private int keepUntil;

    static Intent intent(MovementContext context, int side) {
        double travel = context.headingRound(context.enemy, side, Settings.DISTANCE);
        Intent intent = new Intent(travel, Settings.MAX_SPEED);
        intent.reverse = Settings.REVERSE;
        intent.orbitSide = side;
        return intent;
    }

    /** Round the enemy, turning back where the walls leave no way on. */
    Intent circleEnemy(MovementContext context) {
        if (side == 0) {
            Vec2 course = Trigonometry.direction(context.motion.travel());
            side = context.position.minus(context.enemy).cross(course) < 0 ? -1 : 1;
        }
        Intent onward = intent(context, side);
        if (context.tick < keepUntil || !isCutOff(context, onward)) return onward;
        side = -side;
        keepUntil = context.tick + COMMITMENT;
        return intent(context, side);
    }

    /** Whether the walls have stopped this from being an orbit. */
    private boolean isCutOff(MovementContext context, Intent intent) {
        Steering steered = new Steering(intent, context);
        boolean halted = steered.guarded && Math.abs(context.motion.speed) < 1;
        if (context.self.hitWall || halted) return true;
        if (steered.adjusted == intent.travel) return false;
        if (!WallSmoothing.isLegal(context, steered.adjusted)) return false;
        // Meeting a wall nearly square on, the nearest way along it would change every tick.
        double turn = Angles.turnBetween(intent.travel, steered.adjusted);
        if (Angles.toDegrees(turn) * side < -50) return true;
        // 0 is straight at the enemy, 90 round it, and 180 straight away.
        double toEnemy = context.position.bearingTo(context.enemy);
        double offEnemy = Angles.toDegrees(Angles.turnBetween(steered.adjusted, toEnemy)) * side;
        boolean crowded = context.position.distanceTo(context.enemy) < 0.6 * Settings.DISTANCE;
        return offEnemy < (crowded ? 30 : 0) || offEnemy > 170;
    }
}
