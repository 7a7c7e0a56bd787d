package myrobot;

import java.util.ArrayList;
import java.util.List;

/** All that a gun has kept of one enemy: its records, and its track, one position a tick. */
final class RecordLog {
    /** Only this many of the newest count, shared between every bot's log of every other. */
    private static final int RECORDS_PER_BATTLE = 1_000_000;

    private static final class TrackPoint {
        float x;
        float y;
        /** In steps, so 0 for the break itself. */
        int sinceBreak;
    }

    final Battlefield field;
    final int enemy;

    private final List<WaveRecord> records;
    private final List<TrackPoint> track;
    private int recordCount;
    private int stepCount;
    private int sinceBreak;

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
        TrackPoint point = new TrackPoint();
        point.x = (float) position.x;
        point.y = (float) position.y;
        point.sinceBreak = ++sinceBreak;
        track.add(point);
        return stepCount++;
    }

    /** The next position does not follow from the last. */
    void breakTrack() {
        track.add(new TrackPoint());
        sinceBreak = 0;
        stepCount++;
    }

    /** So many ticks after that step. Null if the track breaks or ends before then. */
    Vec2 position(int step, int ticks) {
        if (step + ticks >= stepCount) return null;
        TrackPoint point = track.get(step + ticks);
        return point.sinceBreak > ticks ? new Vec2(point.x, point.y) : null;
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
