package myrobot;

import java.util.ArrayList;
import java.util.List;

/** All that a gun has kept of one enemy: its records, and its track, one position a tick. */
final class RecordLog {
    /** Only this many of the newest count, shared between every bot's log of every other. */
    private static final int RECORDS_PER_BATTLE = 1_000_000;

    final Battlefield field;
    final int enemy;

    private final List<WaveRecord> records;
    private final List<Vec2> track;
    private int recordCount;
    private int stepCount;

    RecordLog(Battlefield field, int enemy) {
        this.field = field;
        this.enemy = enemy;
        records = new ArrayList<>();
        track = new ArrayList<>();
    }

    /** A view of the log as it stands, which will not show what is added later. */
    RecordLog(RecordLog log) {
        field = log.field;
        enemy = log.enemy;
        records = log.records;
        track = log.track;
        recordCount = log.recordCount;
        stepCount = log.stepCount;
    }

    void addRecord(WaveRecord record) {
        records.add(record);
        recordCount++;
    }

    /** Returns its step, which is its number in the track. It is rounded as Tanklab stores it. */
    int addPosition(Vec2 position) {
        track.add(new Vec2((float) position.x, (float) position.y));
        return stepCount++;
    }

    /** The next position does not follow from the last. */
    void breakTrack() {
        track.add(null);
        stepCount++;
    }

    /** Null at a break in the track, and beyond its end. */
    Vec2 position(int step) {
        return step < stepCount ? track.get(step) : null;
    }

    WaveRecord record(int id) {
        return records.get(id);
    }

    /** The id of the first of the newest `cap` records. A cap of 0 is none. */
    int first(int cap) {
        int limit = RECORDS_PER_BATTLE / Math.max(1, field.bots * (field.bots - 1));
        return Math.max(0, recordCount - (cap > 0 ? Math.min(cap, limit) : limit));
    }

    /** The id that the next record will get. */
    int end() {
        return recordCount;
    }

    int size(int cap) {
        return end() - first(cap);
    }
}
