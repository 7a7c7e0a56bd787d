package myrobot;

import java.util.HashMap;
import java.util.Map;

/** A tracker for each enemy. That is all that a gun needs if it does not learn. */
class Trackers {
    final Battlefield field;
    private final Map<Integer, Tracker> byEnemy = new HashMap<>();

    Trackers(Battlefield field) {
        this.field = field;
    }

    void observe(Observation seen) {
        byEnemy.forEach((bot, enemy) -> {
            if (enemy.last != null && seen.tick - enemy.last.tick > Trigger.LONGEST_GAP) lose(bot);
        });
        for (Scan scan : seen.scans) see(scan, seen.self.motion.position);
        for (int bot : seen.deaths) lose(bot);
    }

    void see(Scan scan, Vec2 ownPosition) {
        trackerOf(scan.bot).see(scan.motion, scan.tick, ownPosition);
    }

    void lose(int bot) {
        trackerOf(bot).last = null;
    }

    void loseAll() {
        for (int bot : byEnemy.keySet()) lose(bot);
    }

    /** Null if that enemy is lost. */
    Sighting lastOf(int bot) {
        return trackerOf(bot).last;
    }

    Tracker trackerOf(int bot) {
        return byEnemy.computeIfAbsent(bot, it -> new Tracker());
    }

    /** Called with the target on each tick that has scanned it. */
    void mark(int bot) {}

    /** Called on every tick, with the power fired, or 0, and the power of the next shot. */
    void launch(Observation seen, double firePower, double nextPower) {}
}
