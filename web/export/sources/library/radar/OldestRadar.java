package myrobot;

/** Sweeps towards the enemy that it has not seen for the longest. */
class OldestRadar extends SpinRadar {
    private int sought;

    OldestRadar(Battlefield field, boolean gunHeatLock) {
        super(field, gunHeatLock);
    }

    @Override
    void startRound() {
        super.startRound();
        sought = -1;
    }

    @Override
    void observe(Observation seen) {
        super.observe(seen);
        if (!seeks(seen) || contacts.all().isEmpty() || !knowsEveryone) return;
        Scan oldest = contacts.longestUnseen();
        // It keeps its side until it has seen that enemy, which may no longer be where it was.
        if (oldest.bot != sought || oldest.tick == seen.tick) {
            sought = oldest.bot;
            sweepTowards(seen, oldest.motion.position);
        }
    }

    boolean seeks(Observation seen) {
        return true;
    }
}
