package myrobot;

/** Fires at where the enemy is, always with the same power. */
final class Gunner {
    private final Trigger trigger = new Trigger();
    private final double coolingRate;

    Gunner(Battlefield field) {
        coolingRate = field.gunCoolingRate;
    }

    void startRound() {
        trigger.cancel();
    }

    /** A head-on gun needs nothing but the last scan, so it learns nothing here. */
    void observe(Observation seen, Scan target) {}

    /** Fills in the gun's orders. The target is null if there is none. */
    void decide(Observation seen, Scan target, Vec2 nextPosition, Orders orders) {
        OwnState self = seen.self;
        boolean lost = target == null || seen.tick - target.tick > Trigger.LONGEST_GAP;
        orders.firePower = lost ? 0 : trigger.powerDue(seen);
        trigger.cancel();
        if (lost) return;
        double heading = nextPosition.bearingTo(target.motion.position);
        orders.gunTurn = Angles.turnBetween(self.gunHeading, heading);
        double power = Math.min(Settings.FIRE_POWER, Trigger.spareEnergy(self));
        boolean cools = orders.firePower == 0 && self.gunHeat <= coolingRate;
        if (cools && target.tick == seen.tick && power >= Physics.MIN_FIRE_POWER) {
            trigger.aim(target, nextPosition, heading, power);
        }
    }
}
