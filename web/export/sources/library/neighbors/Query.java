package myrobot;

import java.util.Collections;
import java.util.PriorityQueue;

/** One search for the k points nearest to a given one, and the best of them so far. */
final class Query {
    /** Of two as near, the newer ranks first. */
    static final class Neighbor implements Comparable<Neighbor> {
        final int id;
        final float distance;

        Neighbor(int id, float distance) {
            this.id = id;
            this.distance = distance;
        }

        @Override
        public int compareTo(Neighbor other) {
            return distance == other.distance ? other.id - id : distance < other.distance ? -1 : 1;
        }
    }

    final float[] point;
    /** Only ids from `first` up to `end` count. */
    int first = 0;
    int end = Integer.MAX_VALUE;

    private final float[] weights;
    private final boolean squared;
    private final int k;
    private final PriorityQueue<Neighbor> worstFirst;
    private float worst = Float.POSITIVE_INFINITY;

    /** A distance sums each weight times the square of the difference, or the difference itself. */
    Query(float[] point, float[] weights, boolean squared, int k) {
        this.point = point;
        this.weights = weights;
        this.squared = squared;
        this.k = k;
        worstFirst = new PriorityQueue<>(k + 1, Collections.reverseOrder());
    }

    /** The point's coordinates begin at `start`. */
    void offer(int id, float[] coordinates, int start) {
        if (id < first || id >= end) return;
        float distance = 0;
        for (int axis = 0; axis < point.length; axis++) {
            distance += term(axis, coordinates[start + axis] - point[axis]);
        }
        if (rulesOut(distance)) return;
        worstFirst.add(new Neighbor(id, distance));
        if (worstFirst.size() > k) worstFirst.remove();
        if (worstFirst.size() == k) worst = worstFirst.element().distance;
    }

    /** What a difference along one axis adds to a distance. */
    float term(int axis, float gap) {
        return weights[axis] * (squared ? gap * gap : Math.abs(gap));
    }

    /** Whether k points are known that are all nearer than this. */
    boolean rulesOut(float distance) {
        return distance > worst;
    }

    /** Nearest first. It empties the query. */
    Neighbor[] takeNeighbors() {
        Neighbor[] neighbors = new Neighbor[worstFirst.size()];
        while (!worstFirst.isEmpty()) neighbors[worstFirst.size() - 1] = worstFirst.remove();
        return neighbors;
    }
}
