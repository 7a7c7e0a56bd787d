package myrobot;

/**
 * Turns a heading until the point ahead along it is safe. A side of 1 turns counter-clockwise, -1
 * clockwise, and 0 whichever way is the smaller turn.
 */
final class WallSmoothing {
    static final double LOOKAHEAD = Settings.LOOKAHEAD;
    /** A probe that ends on an edge must not be ruled out by rounding. */
    private static final double ROUNDING = 1e-9;

    /** The textbook's loop. With no legal heading it keeps the desired one. */
    static double smooth(MovementContext bot, double desired, int side) {
        double step = Angles.fromDegrees(Settings.STEP);
        int fullCircle = (int) Math.ceil(Angles.FULL_TURN / step - ROUNDING);
        for (int tries = 0; tries < fullCircle; tries++) {
            int byTurns = tries % 2 == 1 ? (tries + 1) / 2 : -tries / 2; // 0, 1, -1, 2, -2
            double heading = desired + step * (side == 0 ? byTurns : side * tries);
            if (isLegal(bot, heading)) return heading;
        }
        return desired;
    }

    static boolean isLegal(MovementContext bot, double heading) {
        return bot.safe.clearance(bot.position.project(heading, LOOKAHEAD)) >= -ROUNDING;
    }
}
