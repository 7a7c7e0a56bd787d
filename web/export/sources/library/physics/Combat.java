package myrobot;

/** The rules of seeing, firing and being hit, on which both games agree. */
final class Combat {
    static final double START_ENERGY = 100;
    static final double RADAR_RANGE = 1200;
    static final double USUAL_COOLING_RATE = 0.1;
    static final double MAX_FIRE_POWER = 3;
    static final double RAM_DAMAGE = 0.6;
    /** The farthest from its centre that a bot can be hit. */
    static final double HALF_DIAGONAL = Physics.HALF_BOT * Math.sqrt(2);

    static double bulletSpeed(double power) {
        return 20 - 3 * Math.max(power, Physics.MIN_FIRE_POWER);
    }

    static double bulletDamage(double power) {
        return power > 1 ? 4 * power + 2 * (power - 1) : 4 * power;
    }

    /** The least power whose hit takes that much energy. */
    static double powerToKill(double energy) {
        return energy > 4 ? (energy + 2) / 6 : energy / 4;
    }

    /** What a hit gives back to the bot that fired. */
    static double hitReward(double power) {
        return 3 * power;
    }

    static double heatOfShot(double power) {
        return 1 + power / 5;
    }

    /** The widest angle that a bot at full speed can open before a bullet reaches it. */
    static double maxEscapeAngle(double bulletSpeed) {
        return StrictMath.asin(Physics.TOP_SPEED / bulletSpeed);
    }
}
