package myrobot;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Dynamic Clustering: finds the records most like the present situation, lets each vote for where
 * the enemy went, and fires at the peak. Settings gives each field its value, and explains it.
 */
final class ClusteringGun implements VotingGun {
    final Map<Feature, Double> features = new EnumMap<>(Feature.class);
    int k;
    double kShare;
    boolean normalize;
    Settings.Metric metric;
    BiFunction<ClusteringGun, Situation, PointVotes> vote;
    Settings.Weighting weighting;
    Settings.Kernel kernel;
    double bandwidth;
    Settings.EscapeAngle escapeAngle;
    double halfLife;
    int cap;
    Gun fallback;
    int minRecords;
    Function<float[], Search> search;

    final GunWaves waves;
    private final Map<Integer, FeatureIndex> indexByEnemy = new HashMap<>();
    private Density density;

    ClusteringGun(GunWaves waves) {
        this.waves = waves;
    }

    void weigh(Feature feature, double weight) {
        features.put(feature, weight);
    }

    @Override
    public double offset(Situation now) {
        RecordLog log = waves.log();
        int records = log.size(cap);
        // A log that its cap has filled will never hold more.
        if (records == 0 || (records < minRecords && records != cap)) {
            density = null;
            return fallback.offset(now);
        }
        Query.Neighbor[] neighbors = findNeighbors(now, log);
        double[] weights = weightsOf(neighbors, log);
        PointVotes votes = vote.apply(this, now);
        for (int rank = 0; rank < neighbors.length; rank++) {
            votes.add(log.record(neighbors[rank].id), weights[rank]);
        }
        // Smoothing turns each neighbour's vote into a bump, and adds the bumps up.
        density = votes.density;
        density.smooth(kernel, now.botWidth() * bandwidth);
        return density.peak();
    }

    @Override
    public Density density() {
        return density;
    }

    private Query.Neighbor[] findNeighbors(Situation now, RecordLog log) {
        int count = (int) Numbers.clamp(Math.ceil(log.size(cap) * kShare), 1, k);
        FeatureIndex index =
                indexByEnemy.computeIfAbsent(log.enemy, it -> new FeatureIndex(this, log));
        return index.nearest(now, log, count);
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
