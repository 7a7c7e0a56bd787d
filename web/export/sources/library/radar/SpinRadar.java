package myrobot;

/** Sweeps round and round. With the gun-heat lock, it looks at its target before each shot. */
class SpinRadar extends Radar {
    @Override
    double turn(Observation seen, Motion next, boolean firesSoon) {
        if (!Settings.GUN_HEAT_LOCK || !firesSoon || target == null) return sweep();
        double mayHaveMoved = Physics.TOP_SPEED * (seen.tick - target.tick);
        return turnPastTarget(seen, next.position, Physics.HALF_BOT + mayHaveMoved);
    }
}
