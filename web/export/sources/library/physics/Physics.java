package myrobot;

/** The rules on which classic Robocode and Tank Royale agree. */
final class Physics {
    static final double HALF_BOT = 18;
    static final double TOP_SPEED = 8;
    static final double MIN_FIRE_POWER = 0.1;

    static double maxTurn(double speed) {
        return Angles.fromDegrees(10 - 0.75 * Math.abs(speed));
    }
}
