package myrobot;

/** An enemy's shot, as the shield knows it. */
final class ShieldWave {
    /** Slower than this, a bot has only stepped out of line to shoot. */
    private static final double LEAST_DRIVING_SPEED = 0.95;

    ShotDetector.Shot shot;
    /** The bot when the enemy aimed. */
    Motion target;
    /** One for each rule of aim. */
    double[] headings;
    /** The shot that was fired at it, or null. */
    Interception answer;
    /** The heading that the answer took it to have. */
    double answered;
    boolean missed;
    /** No shot will stop it, so the bot keeps out of its way. */
    boolean loose;

    static boolean drives(Motion motion) {
        return Math.abs(motion.speed) > LEAST_DRIVING_SPEED;
    }

    double flown(int tick) {
        return Combat.bulletSpeed(shot.power) * (tick - shot.fireTick);
    }
}
