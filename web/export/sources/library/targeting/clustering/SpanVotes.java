package myrobot;

/** Each neighbour votes for the whole span that would have hit, scaled to the present range. */
class SpanVotes extends PointVotes {
    SpanVotes(ClusteringGun gun, Situation now) {
        super(gun, now);
    }

    @Override
    void add(WaveRecord record, double weight) {
        HitSpan was = RecordedSpan.of(record, log);
        double middle = carryOver(record.situation, was.middle());
        double halfWidth = was.halfWidth() * (record.situation.range / now.range);
        density.addSpan(middle - halfWidth, middle + halfWidth, weight);
    }
}
