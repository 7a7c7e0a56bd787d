package myrobot;

/** A shot is aimed one tick ahead, and fired if the gun has then reached that heading. */
final class Trigger {
    /** An enemy that has not been scanned for more ticks than this is lost. */
    static final int LONGEST_GAP = 10;

    /** Whom the shot is for, or null if none is aimed. */
    private Scan target;
    private double heading;
    private double power;
    private double tolerance;

    /** A bot that fires the last of its energy is disabled. */
    static double spareEnergy(OwnState self) {
        return self.energy - Physics.MIN_FIRE_POWER;
    }

    void aim(Scan target, Vec2 from, double heading, double power) {
        this.target = target;
        this.heading = heading;
        this.power = power;
        double range = Math.max(Physics.HALF_BOT, from.distanceTo(target.motion.position));
        tolerance = 2 * Physics.HALF_BOT / range * 0.05; // A twentieth of the enemy's width.
    }

    void cancel() {
        target = null;
    }

    /** The power to fire on this tick, or 0. */
    double powerDue(Observation seen) {
        OwnState self = seen.self;
        if (target == null || seen.deaths.contains(target.bot) || self.gunHeat != 0) return 0;
        boolean onTarget = Math.abs(Angles.turnBetween(self.gunHeading, heading)) <= tolerance;
        return onTarget && power <= spareEnergy(self) ? power : 0;
    }
}
