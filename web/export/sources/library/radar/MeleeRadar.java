package myrobot;

/** Seeks the longest unseen while more than one enemy lives, and then locks on to the last. */
final class MeleeRadar extends OldestRadar {
    MeleeRadar(Battlefield field) {
        super(field, false);
    }

    @Override
    void observe(Observation seen) {
        boolean wasLocked = locked;
        super.observe(seen);
        boolean slipped = wasLocked && !locked && target != null;
        if (slipped && !seeks(seen)) sweepTowards(seen, target.motion.position);
    }

    @Override
    boolean seeks(Observation seen) {
        return seen.enemiesAlive > 1;
    }

    @Override
    double turn(Observation seen, Motion next) {
        if (seeks(seen) || !locked) return sweep();
        return turnPastTarget(seen, next.position, Physics.HALF_BOT);
    }
}
