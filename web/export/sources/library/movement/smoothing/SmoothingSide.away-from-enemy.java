package myrobot;

/** Wall smoothing turns the way that leads further from the enemy. */
final class SmoothingSide {
    static int choose(Intent intent, MovementContext context) {
        if (context.enemy == null) return 0;
        double left = WallSmoothing.smooth(context, intent.travel, 1);
        if (left == intent.travel || !WallSmoothing.isLegal(context, left)) return 1;
        double right = WallSmoothing.smooth(context, intent.travel, -1);
        double toEnemy = context.position.bearingTo(context.enemy);
        double leftGap = Math.abs(Angles.turnBetween(toEnemy, left));
        double rightGap = Math.abs(Angles.turnBetween(toEnemy, right));
        return WallSmoothing.isLegal(context, right) && rightGap > leftGap ? -1 : 1;
    }
}
