package myrobot;

/** One enemy's records as points, on a gun's features. */
final class FeatureIndex {
    private final ClusteringGun gun;
    private final Feature[] features;
    private final float[] weights;
    private final float[] scales;
    private final boolean squared;

    // Two searches take turns to be dropped, since building one anew would skip a turn.
    private Search older;
    private Search newer;
    /** The ids of the records that the newer holds. */
    private int first;
    private int end;

    FeatureIndex(ClusteringGun gun, RecordLog log) {
        this.gun = gun;
        features = gun.features.keySet().toArray(new Feature[0]);
        squared = gun.metric == Settings.Metric.SQUARED;
        weights = new float[features.length];
        scales = new float[features.length];
        for (int axis = 0; axis < features.length; axis++) {
            weights[axis] = gun.features.get(features[axis]).floatValue();
            scales[axis] = squared ? (float) Math.sqrt(weights[axis]) : weights[axis];
        }
        older = gun.search.apply(scales);
        newer = gun.search.apply(scales);
        // The turn that aims is the slowest, so records go in as they come.
        log.whenAdded.add(this::catchUpWith);
    }

    Query.Neighbor[] nearest(Situation now, RecordLog log, int k) {
        if (log.first(gun.cap) > first) {
            older = newer;
            newer = gun.search.apply(scales);
            first = end;
        }
        catchUpWith(log);
        Query query = new Query(pointOf(now), weights, squared, k);
        query.first = log.first(gun.cap);
        query.end = log.end();
        newer.search(query);
        older.search(query);
        return query.takeNeighbors();
    }

    private void catchUpWith(RecordLog log) {
        for (; end < log.end(); end++) newer.insert(end, pointOf(log.record(end).situation));
    }

    private float[] pointOf(Situation situation) {
        float[] point = new float[features.length];
        for (int axis = 0; axis < features.length; axis++) {
            double raw = features[axis].measure(situation);
            point[axis] = (float) (gun.normalize ? features[axis].normalize(raw) : raw);
        }
        return point;
    }
}
