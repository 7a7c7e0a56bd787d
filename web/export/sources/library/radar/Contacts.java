package myrobot;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;

/** The last scan of each living enemy that a bot has seen in this round. */
final class Contacts {
    static final int TICKS_A_SWEEP = 8;
    private static final double STRONGEST_HIT = 16;

    private final Map<Integer, Scan> known = new TreeMap<>();

    void observe(Observation seen) {
        for (Scan scan : seen.scans) known.put(scan.bot, scan);
        known.keySet().removeAll(seen.deaths);
        // Tank Royale 1.1.0 tells only how many are left. A living one will be scanned again.
        while (known.size() > seen.enemiesAlive) known.remove(longestUnseen().bot);
    }

    Collection<Scan> all() {
        return known.values();
    }

    Scan longestUnseen() {
        return Collections.min(all(), Comparator.comparingInt(scan -> scan.tick));
    }

    /** The one to fight, among those seen in the last two sweeps. Null if there is none. */
    Scan chooseTarget(Observation seen) {
        Scan target = null;
        double least = Double.POSITIVE_INFINITY;
        for (Scan scan : all()) {
            double effort = scan.motion.position.minus(seen.self.motion.position).squaredLength();
            // A kill takes more hits for more energy, and each hit takes more shots from afar.
            if (Settings.TARGET == Settings.Target.WEAKEST) effort *= scan.energy + STRONGEST_HIT;
            if (seen.tick - scan.tick <= 2 * TICKS_A_SWEEP && effort < least) {
                least = effort;
                target = scan;
            }
        }
        return target;
    }
}
