package myrobot;

/** How the enemy has been driving, which is what gives a rammer away. */
final class EnemyCourse {
    // At its last scan.
    Motion motion = new Motion(Vec2.ZERO, 0, 0);
    double energy;
    /** At the scan before that. */
    Vec2 positionBefore = Vec2.ZERO;
    /** Units a tick at which it has lately been driving at the surfer. */
    private double approach;

    void add(Scan scan, Vec2 surfer) {
        positionBefore = motion.position;
        motion = scan.motion;
        energy = scan.energy;
        Vec2 facing = Trigonometry.direction(motion.heading);
        double cosine = facing.dot(UnitSteps.towards(motion.position, surfer));
        approach += Tuning.RAMMER_APPROACH_RATE * (motion.speed * cosine - approach);
    }

    /** The faster it closes in, the further off it counts as a rammer. */
    boolean isRamming(double range) {
        double reach = Tuning.RAMMER_RANGE_A_SPEED * (approach - Tuning.RAMMER_LEAST_APPROACH);
        return range < Math.min(reach, Tuning.RAMMER_LONGEST_RANGE);
    }
}
