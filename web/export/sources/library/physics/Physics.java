package myrobot;

/** The rules on which classic Robocode and Tank Royale agree. */
final class Physics {
    static final double HALF_BOT = 18;
    static final double HALF_DIAGONAL = HALF_BOT * Math.sqrt(2);
    static final double TOP_SPEED = 8;
    static final double RADAR_RANGE = 1200;
    static final double START_ENERGY = 100;
    static final double USUAL_COOLING_RATE = 0.1;
    static final double MIN_FIRE_POWER = 0.1;
    static final double MAX_FIRE_POWER = 3;
    static final double RAM_DAMAGE = 0.6;

    static double bulletSpeed(double power) {
        return 20 - 3 * Math.max(power, MIN_FIRE_POWER);
    }

    static double bulletDamage(double power) {
        return power > 1 ? 4 * power + 2 * (power - 1) : 4 * power;
    }

    /** What a hit gives back to the bot that fired. */
    static double hitReward(double power) {
        return 3 * power;
    }

    static double heatOfShot(double power) {
        return 1 + power / 5;
    }

    static double maxTurn(double speed) {
        return Angles.fromDegrees(10 - 0.75 * Math.abs(speed));
    }

    static double turningRadius(double speed) {
        return Math.abs(speed) / maxTurn(speed);
    }

    /** The widest angle that a bot at full speed can open before a bullet reaches it. */
    static double maxEscapeAngle(double bulletSpeed) {
        return StrictMath.asin(TOP_SPEED / bulletSpeed);
    }
}
