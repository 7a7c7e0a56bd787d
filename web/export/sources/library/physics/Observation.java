package myrobot;

import java.util.ArrayList;
import java.util.List;

/** All that a bot is told on one tick. */
final class Observation {
    /** From the start of the battle. */
    int tick;
    int roundTick;
    OwnState self;
    final List<Scan> scans = new ArrayList<>();
    final List<BulletEvent> bulletEvents = new ArrayList<>();
    /** The bots that it rammed or was rammed by. */
    final List<Integer> collisions = new ArrayList<>();
    final List<Integer> deaths = new ArrayList<>();

    Vec2 position() {
        return self.motion.position;
    }

    /** Null if that bot was not scanned. */
    Scan scanOf(int bot) {
        for (Scan scan : scans) {
            if (scan.bot == bot) return scan;
        }
        return null;
    }
}
