package myrobot;

import java.util.Collections;
import java.util.Comparator;

/** Sweeps towards the enemy that it has not seen for the longest. */
final class OldestRadar extends SpinRadar {
    private int sought = -1;

    @Override
    void observe(Battlefield field, Observation seen) {
        super.observe(field, seen);
        if (contacts.all().isEmpty() || !contacts.knowsEveryone(field)) return;
        Contact oldest = Collections.min(contacts.all(), Comparator.comparingInt(it -> it.tick));
        // It keeps its side until it has seen that enemy, which may no longer be where it was.
        if (oldest.bot != sought || oldest.tick == seen.tick) {
            sought = oldest.bot;
            sweepTowards(seen, oldest.position);
        }
    }
}
