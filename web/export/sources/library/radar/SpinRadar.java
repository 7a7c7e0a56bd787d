package myrobot;

/** Sweeps round and round. With the gun-heat lock, it looks at its target before each shot. */
class SpinRadar extends Radar {
    /** Time for a radar to turn half a circle, and for the gun to follow. */
    private static final int TICKS_TO_AIM = 5;

    private final double coolingRate;
    private final boolean gunHeatLock;

    SpinRadar(Battlefield field, boolean gunHeatLock) {
        coolingRate = field.gunCoolingRate;
        this.gunHeatLock = gunHeatLock;
    }

    @Override
    double turn(Observation seen, Motion next) {
        boolean firesSoon = seen.self.gunHeat <= TICKS_TO_AIM * coolingRate;
        if (!gunHeatLock || !firesSoon || target == null) return sweep();
        double mayHaveMoved = Physics.TOP_SPEED * (seen.tick - target.tick);
        return turnPastTarget(seen, next.position, Physics.HALF_BOT + mayHaveMoved);
    }
}
