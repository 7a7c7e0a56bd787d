package myrobot;

/** Stays on its target, and sweeps towards where that was if it slips. */
final class LockRadar extends Radar {
    @Override
    void observe(Observation seen) {
        boolean wasLocked = locked;
        super.observe(seen);
        if (wasLocked && !locked && target != null) sweepTowards(seen, target.motion.position);
    }

    @Override
    double turn(Observation seen, Motion next) {
        return locked ? turnPastTarget(seen, next.position, Physics.HALF_BOT) : sweep();
    }
}
