package myrobot;

/** A shot that meets an enemy's bullet. */
final class Interception {
    double power;
    double heading;
    /** On which the two bullets are seen to be gone. */
    int tick;
    /** Radians by which the enemy's aim may differ, to either side. */
    double leeway;

    /**
     * Two bullets destroy each other if their steps of one tick cross. So the shot is aimed at the
     * middle of the stretch that both can reach on one tick. Null if that is too late.
     */
    static Interception of(ExpectedBullet bullet, Vec2 from, int fireTick, double power) {
        // Places on the enemy's line are measured from its origin.
        double level = bullet.levelWith(from);
        double aside = bullet.passes(from);
        double speed = Combat.bulletSpeed(power);
        for (int tick = fireTick; bullet.flown(tick + 1) < level - Combat.HALF_DIAGONAL; tick++) {
            double before = level - along(speed * (tick - fireTick), aside);
            double after = level - along(speed * (tick + 1 - fireTick), aside);
            double low = Math.max(bullet.flown(tick), after);
            double high = Math.min(bullet.flown(tick + 1), before);
            if (low >= high) continue;
            double middle = (low + high) / 2;
            Interception shot = new Interception();
            shot.power = power;
            shot.heading = from.bearingTo(bullet.origin.plus(bullet.forward.times(middle)));
            shot.tick = tick + 1;
            // Two steps that lie in one line do not cross, so `aside` is what gives any leeway.
            shot.leeway = (high - low) / 2 * aside / (level - middle) / middle;
            return shot;
        }
        return null;
    }

    private static double along(double radius, double aside) {
        return Math.sqrt(Math.max(radius * radius - aside * aside, 0));
    }
}
