package myrobot;

final class RecordedSpan {
    /** Where the enemy could have been hit, on a wave that is in the log. */
    static HitSpan of(WaveRecord record, RecordLog log) {
        Sighting seen = record.situation.enemy;
        HitSpan span = HitSpan.ofPath(record.situation.wave, log.field,
                tick -> log.track.position(seen.step, tick - seen.tick));
        // There is none if a wall would have stopped every bullet short of the enemy.
        return span == null ? new HitSpan(record.offset, record.offset) : span;
    }
}
