package myrobot;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Dynamic Clustering: finds the records most like the present situation, lets each vote for where
 * the enemy went, and fires at the peak. Settings gives each field its value, and explains it.
 */
final class ClusteringAim implements Aim {
    final Map<Feature, Double> features = new EnumMap<>(Feature.class);
    int k;
    double kShare;
    boolean normalize;
    Settings.Metric metric;
    Settings.Vote vote;
    Settings.Weighting weighting;
    Settings.Kernel kernel;
    double bandwidth;
    Settings.EscapeAngle escapeAngle;
    double halfLife;
    int cap;
    Aim fallback;
    int minRecords;
    Function<float[], Search> search;

    private final Map<Integer, FeatureIndex> indexByEnemy = new HashMap<>();
    private Density density;

    void weigh(Feature feature, double weight) {
        features.put(feature, weight);
    }

    @Override
    public boolean learns() {
        return true;
    }

    @Override
    public double offset(Situation now, RecordLog log) {
        int records = log.size(cap);
        // A log that its cap has filled will never hold more.
        if (records == 0 || (records < minRecords && records != cap)) {
            density = null;
            return fallback.offset(now, log);
        }
        Query.Neighbor[] neighbors = findNeighbors(now, log);
        density = vote(neighbors, now, log);
        return density.peak();
    }

    @Override
    public Density density() {
        return density;
    }

    private Query.Neighbor[] findNeighbors(Situation now, RecordLog log) {
        int count = (int) Numbers.clamp(Math.ceil(log.size(cap) * kShare), 1, k);
        FeatureIndex index = indexByEnemy.computeIfAbsent(log.enemy, it -> new FeatureIndex(this));
        return index.nearest(now, log, count);
    }

    /** Each neighbour adds a bump at its GuessFactor times this shot's escape angle. */
    private Density vote(Query.Neighbor[] neighbors, Situation now, RecordLog log) {
        Escape escape = escapeOf(now, log.field);
        PathReplay replay = vote == Settings.Vote.REPLAY ? new PathReplay(now, log, cap) : null;
        double[] weights = weightsOf(neighbors, log);
        Density density = new Density(Physics.maxEscapeAngle(now.wave.speed));
        for (int rank = 0; rank < neighbors.length; rank++) {
            WaveRecord record = log.record(neighbors[rank].id);
            if (vote == Settings.Vote.POINT) {
                double guessFactor =
                        escapeOf(record.situation, log.field).guessFactor(record.offset);
                density.addPoint(escape.offset(guessFactor), weights[rank]);
            } else {
                HitSpan span = replay == null ? null : replay.spanFrom(record.situation);
                if (span == null) span = carryOver(record, now, escape, log);
                density.addSpan(span, weights[rank]);
            }
        }
        density.smooth(kernel, now.botWidth() * bandwidth);
        return density;
    }

    /** Turns the span that would have hit then into one for the present range and escape angle. */
    private HitSpan carryOver(WaveRecord record, Situation now, Escape escape, RecordLog log) {
        HitSpan was = HitSpan.ofRecord(record, log);
        double guessFactor = escapeOf(record.situation, log.field).guessFactor(was.middle());
        double middle = escape.offset(guessFactor);
        double halfWidth = was.halfWidth() * (record.situation.range / now.range);
        return new HitSpan(middle - halfWidth, middle + halfWidth);
    }

    private Escape escapeOf(Situation situation, Battlefield field) {
        if (escapeAngle == Settings.EscapeAngle.PLAIN) return Escape.plain(situation.wave);
        Sighting enemy = situation.enemy;
        Motion motion = new Motion(enemy.position, Vec2.ZERO.bearingTo(enemy.course), enemy.speed);
        return Escape.precise(situation.wave, motion, field);
    }

    /** Weights are relative to the nearest and the newest, so they cannot all underflow. */
    private double[] weightsOf(Query.Neighbor[] neighbors, RecordLog log) {
        int newest = 0;
        for (Query.Neighbor neighbor : neighbors) {
            newest = Math.max(newest, log.record(neighbor.id).breakTick);
        }
        double least = distanceOf(neighbors[0]);
        double[] weights = new double[neighbors.length];
        for (int rank = 0; rank < neighbors.length; rank++) {
            weights[rank] = Math.max(nearness(distanceOf(neighbors[rank]), least), 1e-100);
            int age = newest - log.record(neighbors[rank].id).breakTick;
            if (halfLife > 0) weights[rank] *= Math.pow(2, -age / halfLife);
        }
        return weights;
    }

    private double distanceOf(Query.Neighbor neighbor) {
        boolean squared = metric == Settings.Metric.SQUARED;
        return squared ? (float) Math.sqrt(neighbor.distance) : neighbor.distance;
    }

    private double nearness(double distance, double least) {
        switch (weighting) {
            case INVERSE:
                return (least + 0.01) / (distance + 0.01); // The margin keeps a match finite.
            case EXPONENTIAL:
                return Math.exp(least - distance);
            default:
                return 1;
        }
    }
}
