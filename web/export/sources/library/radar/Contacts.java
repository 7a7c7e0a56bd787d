package myrobot;

import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/** What a bot believes of the living enemies that it has seen in this round. */
final class Contacts {
    static final int TICKS_A_SWEEP = 8;

    private final Map<Integer, Contact> known = new TreeMap<>();
    private int deaths;

    void observe(Observation seen) {
        for (Scan scan : seen.scans) known.put(scan.bot, new Contact(scan, seen.tick));
        known.keySet().removeAll(seen.deaths);
        deaths += seen.deaths.size();
    }

    Collection<Contact> all() {
        return known.values();
    }

    boolean knowsEveryone(Battlefield field) {
        return known.size() + deaths >= field.bots - 1;
    }

    /** The one to fight, among those seen in the last two sweeps. Null if there is none. */
    Contact chooseTarget(Observation seen) {
        Contact target = null;
        double least = Double.POSITIVE_INFINITY;
        for (Contact contact : all()) {
            double effort = contact.position.minus(seen.position()).squaredLength();
            // A kill takes more hits for more energy, and each hit takes more shots from afar.
            if (Settings.TARGET == Settings.Target.WEAKEST) {
                effort *= contact.energy + Physics.bulletDamage(Physics.MAX_FIRE_POWER);
            }
            if (seen.tick - contact.tick <= 2 * TICKS_A_SWEEP && effort < least) {
                least = effort;
                target = contact;
            }
        }
        return target;
    }
}
