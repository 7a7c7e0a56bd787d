package myrobot;

import java.util.Arrays;

/** One search for the k points nearest to a given one, and the best of them so far. */
final class Query {
    static final class Neighbor {
        final int id;
        final float distance;

        private Neighbor(long rank) {
            id = ~(int) rank;
            distance = distanceOf(rank);
        }
    }

    final float[] point;
    /** Only ids from `first` up to `end` count. */
    int first = 0;
    int end = Integer.MAX_VALUE;

    private final float[] weights;
    private final boolean squared;
    /** The ranks of the best so far, as a heap: each is worse than the two below it. */
    private final long[] ranks;
    private int count;
    private float worst = Float.POSITIVE_INFINITY;

    /** A distance sums each weight times the square of the difference, or the difference itself. */
    Query(float[] point, float[] weights, boolean squared, int k) {
        this.point = point;
        this.weights = weights;
        this.squared = squared;
        ranks = new long[k];
        Arrays.fill(ranks, rankOf(worst, 0));
    }

    /** The point's coordinates begin at `start`. */
    void offer(int id, float[] coordinates, int start) {
        if (id < first || id >= end) return;
        float distance = 0;
        for (int axis = 0; axis < point.length; axis++) {
            distance += term(axis, coordinates[start + axis] - point[axis]);
        }
        if (rulesOut(distance)) return;
        long rank = rankOf(distance, id);
        if (rank > ranks[0]) return;
        replaceWorst(rank);
        if (count < ranks.length) count++;
        worst = distanceOf(ranks[0]);
    }

    /** What a difference along one axis adds to a distance. */
    float term(int axis, float gap) {
        return weights[axis] * (squared ? gap * gap : Math.abs(gap));
    }

    /** Whether k points are known that are all nearer than this. */
    boolean rulesOut(float distance) {
        return distance > worst;
    }

    /** Nearest first. It ends the query. */
    Neighbor[] takeNeighbors() {
        Arrays.sort(ranks);
        Neighbor[] neighbors = new Neighbor[count];
        for (int at = 0; at < count; at++) neighbors[at] = new Neighbor(ranks[at]);
        return neighbors;
    }

    private void replaceWorst(long rank) {
        int place = 0;
        for (int below = 1; below < ranks.length; below = 2 * place + 1) {
            if (below + 1 < ranks.length && ranks[below + 1] > ranks[below]) below++;
            if (ranks[below] <= rank) break;
            ranks[place] = ranks[below];
            place = below;
        }
        ranks[place] = rank;
    }

    /**
     * Distance and age in one number. The lower wins: the nearer, and of two as near, the newer.
     */
    private static long rankOf(float distance, int id) {
        return (long) Float.floatToIntBits(distance) << 32 | (~id & 0xFFFFFFFFL);
    }

    private static float distanceOf(long rank) {
        return Float.intBitsToFloat((int) (rank >> 32));
    }
}
