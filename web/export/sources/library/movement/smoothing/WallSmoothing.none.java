package myrobot;

/** This bot has no wall smoothing: it has no probe, and so every heading is legal. */
final class WallSmoothing {
    static final double LOOKAHEAD = 0;

    static double smooth(MovementContext bot, double desired, int side) {
        return desired;
    }

    static boolean isLegal(MovementContext bot, double heading) {
        return true;
    }
}
