package myrobot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** All that a gun has kept of one enemy: its records, and its track. */
final class RecordLog {
    /** Only this many of the newest count, shared between every bot's log of every other. */
    private static final int RECORDS_PER_BATTLE = 1_000_000;

    final Battlefield field;
    final int enemy;
    final Track track;
    /** Each is given the log whenever a record has been added. */
    final List<Consumer<RecordLog>> whenAdded;

    private final List<WaveRecord> records;
    private int recordCount;

    RecordLog(Battlefield field, int enemy, Track track) {
        this.field = field;
        this.enemy = enemy;
        records = new ArrayList<>();
        this.track = track;
        whenAdded = new ArrayList<>();
    }

    /** A view of the log as it stands, which will not show what is added later. */
    RecordLog(RecordLog log) {
        field = log.field;
        enemy = log.enemy;
        records = log.records;
        whenAdded = log.whenAdded;
        track = new Track(log.track);
        recordCount = log.recordCount;
    }

    void addRecord(WaveRecord record) {
        records.add(record);
        recordCount++;
        for (Consumer<RecordLog> listener : whenAdded) listener.accept(this);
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
