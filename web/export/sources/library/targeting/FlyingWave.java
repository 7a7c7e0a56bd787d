package myrobot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A gun's wave on its way to an enemy. */
final class FlyingWave {
    final Situation situation;
    /** Its enemy's, which goes on growing. */
    final RecordLog log;
    /** Null until it has broken. */
    WaveRecord outcome;
    /** These are given the record once the wave has passed. */
    final List<Consumer<WaveRecord>> whenPassed = new ArrayList<>();

    /** It cannot reach the enemy before this tick, so it is not tested. */
    private int clearUntil;

    FlyingWave(Situation situation, RecordLog log) {
        this.situation = situation;
        this.log = log;
    }

    /** Returns whether it is over: it has passed and is logged, or it broke unseen. */
    boolean advance(Sighting enemy, boolean seenLastTick) {
        Wave wave = situation.wave;
        Vec2 position = enemy.position;
        int tick = enemy.tick;
        if (tick < clearUntil) return false;
        if (!wave.reaches(position, tick)) {
            double gap = wave.origin.distanceTo(position) - wave.radius(tick + 1);
            clearUntil = tick + (int) (gap / (wave.speed + Physics.TOP_SPEED));
            return false;
        }
        if (outcome == null) {
            if (!seenLastTick && wave.reaches(position, tick - 1)) return true;
            outcome = new WaveRecord(situation, tick, wave.offsetOf(position));
        }
        if (!wave.hasPassed(position, tick)) return false;
        log.addRecord(outcome);
        for (Consumer<WaveRecord> judge : whenPassed) judge.accept(outcome);
        return true;
    }
}
