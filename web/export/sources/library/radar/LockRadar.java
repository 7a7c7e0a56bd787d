package myrobot;

/** Stays on its target, and sweeps towards where that was if it slips. */
final class LockRadar extends Radar {
    @Override
    void observe(Battlefield field, Observation seen) {
        boolean wasLocked = locked;
        super.observe(field, seen);
        if (wasLocked && !locked && target != null) sweepTowards(seen, target.position);
    }

    @Override
    double turn(Observation seen, Motion next, boolean firesSoon) {
        return locked ? turnPastTarget(seen, next.position, Physics.HALF_BOT) : sweep();
    }
}
