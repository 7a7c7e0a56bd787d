package myrobot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The scans of one enemy in melees. */
final class ScanLog {
    static final class Entry {
        int tick;
        /** The scan before it is of the same drive, a few ticks earlier. */
        boolean follows;
        /** Which way it goes round the bot that is nearest to it. */
        boolean clockwise;
        Vec2 position;
        /** The unit step along which it moves, or last moved. */
        Vec2 course;
        /** Already weighted. */
        final float[] features = new float[FEATURES];
    }

    private static final int FEATURES = 12;

    /** Oldest first. A scan's place here is its id. */
    final List<Entry> scans = new ArrayList<>();
    /** Only the newest so many are searched. */
    private final int limit;
    private final float[] weights = new float[FEATURES];
    private KdTree tree;

    ScanLog(int bots) {
        limit = 100_000 / Math.max(bots, 10);
        Arrays.fill(weights, 1);
        tree = new KdTree(weights);
    }

    void add(Entry scan) {
        tree.insert(scans.size(), scan.features);
        scans.add(scan);
    }

    Entry newest() {
        return scans.get(scans.size() - 1);
    }

    /** It takes a while, so call it between rounds. */
    void freeOldScans() {
        if (scans.size() < 2 * limit) return;
        scans.subList(0, scans.size() - limit).clear();
        tree = new KdTree(weights);
        for (int id = 0; id < scans.size(); id++) tree.insert(id, scans.get(id).features);
    }

    /** The `k` scans before `end` that are most like the newest. */
    Query.Neighbor[] nearest(int k, int end) {
        Query query = new Query(newest().features, weights, false, k);
        query.first = scans.size() - limit;
        query.end = end;
        tree.search(query);
        return query.takeNeighbors();
    }
}
