package myrobot;

import java.util.ArrayList;
import java.util.List;

/** All that a bot is told on one tick. Each enemy is known by a number. */
final class Observation {
    /** From the start of the battle. */
    int tick;
    int roundTick;
    int enemiesAlive;
    OwnState self = new OwnState();
    final List<Scan> scans = new ArrayList<>();
    final List<Integer> deaths = new ArrayList<>();
    // With BulletEvent
    final List<BulletEvent> bulletEvents = new ArrayList<>();
    /** The bots that it rammed or was rammed by. */
    final List<Integer> collisions = new ArrayList<>();

    /** That scan if it is of this very tick, or else null. */
    Scan ifFresh(Scan scan) {
        return scan != null && scan.tick == tick ? scan : null;
    }
    // End
}
