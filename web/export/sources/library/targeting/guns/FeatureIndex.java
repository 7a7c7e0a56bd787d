package myrobot;

/** One enemy's records as points, on a gun's features. It catches up with the log when asked. */
final class FeatureIndex {
    private final ClusteringAim gun;
    private final Feature[] features;
    private final float[] weights;
    private final float[] scales;
    private final boolean squared;

    private Search search;
    /** The ids of the records that it holds. */
    private int first;
    private int end;

    FeatureIndex(ClusteringAim gun) {
        this.gun = gun;
        features = gun.features.keySet().toArray(new Feature[0]);
        squared = gun.metric == Settings.Metric.SQUARED;
        weights = new float[features.length];
        scales = new float[features.length];
        for (int axis = 0; axis < features.length; axis++) {
            weights[axis] = gun.features.get(features[axis]).floatValue();
            scales[axis] = squared ? (float) Math.sqrt(weights[axis]) : weights[axis];
        }
    }

    Query.Neighbor[] nearest(Situation now, RecordLog log, int k) {
        // Start again once most of the points are too old to count.
        if (search == null || log.first(gun.cap) - first > 2 * log.size(gun.cap)) {
            search = gun.search.apply(scales);
            first = log.first(gun.cap);
            end = first;
        }
        for (; end < log.end(); end++) {
            search.insert(end, pointOf(log.record(end).situation, log.field));
        }
        Query query = new Query(pointOf(now, log.field), weights, squared, k);
        query.first = log.first(gun.cap);
        query.end = log.end();
        search.search(query);
        return query.takeNeighbors();
    }

    private float[] pointOf(Situation situation, Battlefield field) {
        float[] point = new float[features.length];
        for (int axis = 0; axis < features.length; axis++) {
            double raw = features[axis].measure(situation, field);
            point[axis] = (float) (gun.normalize ? features[axis].normalize(raw) : raw);
        }
        return point;
    }
}
