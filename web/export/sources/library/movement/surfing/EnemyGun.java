package myrobot;

/** The enemy's gun as the surfer works it out: its shots, and so its heat. */
final class EnemyGun {
    private static final double START_HEAT = 3;
    private static final double ROUNDING = 1e-6;

    double lastPower = Tuning.WAVE_FIRST_POWER;
    private int lastFireTick;
    /** Null until it has been watched in this round. */
    private ShotDetector shots;
    private int tick;
    private int coolTick;
    /** Classic spares the simplest kinds of robot. */
    private boolean wallsHurt = true;

    void startRound() {
        shots = null;
    }

    /** Call it on every tick. Returns the shot of the tick before, or null. */
    ShotDetector.Shot observe(Battlefield field, Observation seen, Scan enemy) {
        tick = seen.tick;
        if (shots == null) {
            shots = new ShotDetector();
            coolTick = seen.tick - seen.roundTick + ticksToCool(field, START_HEAT);
        }
        ShotDetector.Shot shot = shots.observe(field, seen, enemy);
        if (shots.unclear != null) shot = shotWithin(shots.unclear);
        if (shot == null) return null;
        shot.power = Math.rint(shot.power * 1e6) / 1e6;
        lastPower = shot.power;
        lastFireTick = shot.fireTick;
        coolTick = shot.fireTick + ticksBetweenShots(field);
        return shot;
    }

    /** From one shot of its last power to the next. */
    int ticksBetweenShots(Battlefield field) {
        // A Tank Royale gun does not cool on the tick that it fires.
        return ticksToCool(field, Combat.heatOfShot(lastPower)) + (Game.IS_CLASSIC ? 0 : 1);
    }

    /** 0 if it can fire on seeing this tick, and less by each tick that it has held its fire. */
    int ticksUntilCool() {
        return coolTick - tick;
    }

    /** Ticks from the tick before this one to the nearest real shot, if there was none on it. */
    int virtuality() {
        return Math.max(1, Math.min(tick - 1 - lastFireTick, ticksUntilCool() + 1));
    }

    /**
     * A crash costs by the speed that the enemy would have had, which no scan shows. It was most
     * likely speeding up, unless another speed leaves the power of its last shot.
     */
    private ShotDetector.Shot shotWithin(ShotDetector.Shot drop) {
        boolean wasCool = drop.fireTick >= coolTick;
        // Above this speed a crash costs energy, even for an enemy that was braking.
        if (shots.crashSpeed > 4 && (drop.power < ROUNDING || !wasCool)) {
            wallsHurt = drop.power >= ROUNDING;
        }
        double left = drop.power - lastPower;
        boolean asBefore = Math.abs(left - crashCost(-2)) < ROUNDING
                || (shots.crashSpeed < Physics.TOP_SPEED && left > crashCost(-2)
                        && left < crashCost(1));
        drop.power = asBefore ? lastPower : drop.power - crashCost(1);
        boolean fired =
                wasCool && drop.power > ROUNDING && drop.power < Combat.MAX_FIRE_POWER + ROUNDING;
        return fired ? drop : null;
    }

    private double crashCost(double speedChange) {
        double speed = Math.min(shots.crashSpeed + speedChange, Physics.TOP_SPEED);
        return wallsHurt ? Math.max(speed / 2 - 1, 0) : 0;
    }

    /** Subtracts as the engines do, since their rounding can cost a tick. */
    private static int ticksToCool(Battlefield field, double heat) {
        int ticks = 0;
        for (; heat > 0; ticks++) heat -= field.gunCoolingRate;
        return ticks;
    }
}
