package myrobot;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Finds what a plain scan would, but skips every box of points that lies farther off than the
 * neighbours found so far. Each node is a tree of its own.
 */
final class KdTree implements Search {
    private static final int LEAF_SIZE = 64;

    /** How much a step along each axis usually counts, which decides where a leaf is split. */
    private final float[] scales;
    /** The box round every point below this node. */
    private final float[] low;
    private final float[] high;

    // A leaf holds points, one after another, so that memory is read in order.
    private int[] ids = new int[LEAF_SIZE];
    private float[] coordinates;
    private int size;

    // Any other node has two sides.
    private int splitAxis;
    private float splitValue;
    private KdTree below;
    private KdTree above;

    KdTree(float[] scales) {
        this.scales = scales;
        coordinates = new float[LEAF_SIZE * scales.length];
        low = new float[scales.length];
        high = new float[scales.length];
        Arrays.fill(low, Float.POSITIVE_INFINITY);
        Arrays.fill(high, Float.NEGATIVE_INFINITY);
    }

    @Override
    public void insert(int id, float[] point) {
        KdTree node = this;
        for (node.include(point); node.below != null; node.include(point)) {
            node = node.sideOf(point);
        }
        node.ids[node.size] = id;
        System.arraycopy(point, 0, node.coordinates, node.size++ * point.length, point.length);
        if (node.size == node.ids.length) node.split();
    }

    /** A loop with a stack of its own, since points that come in order make a deep tree. */
    @Override
    public void search(Query query) {
        Deque<KdTree> waiting = new ArrayDeque<>();
        waiting.push(this);
        while (!waiting.isEmpty()) {
            KdTree node = waiting.pop();
            if (query.rulesOut(node.leastDistance(query))) continue;
            if (node.below == null) {
                for (int at = 0; at < node.size; at++) {
                    query.offer(node.ids[at], node.coordinates, at * low.length);
                }
            } else {
                KdTree near = node.sideOf(query.point);
                waiting.push(near == node.below ? node.above : node.below);
                waiting.push(near);
            }
        }
    }

    private KdTree sideOf(float[] point) {
        return point[splitAxis] < splitValue ? below : above;
    }

    private void include(float[] point) {
        for (int axis = 0; axis < point.length; axis++) {
            low[axis] = Math.min(low[axis], point[axis]);
            high[axis] = Math.max(high[axis], point[axis]);
        }
    }

    /** Summed as a point's distance is, so that rounding never makes it the greater. */
    private float leastDistance(Query query) {
        float distance = 0;
        for (int axis = 0; axis < low.length; axis++) {
            float at = query.point[axis];
            if (at < low[axis]) distance += query.term(axis, low[axis] - at);
            else if (at > high[axis]) distance += query.term(axis, at - high[axis]);
        }
        return distance;
    }

    /** Halves a full leaf across its widest axis. One whose points are all alike grows instead. */
    private void split() {
        for (int axis = 0; axis < low.length; axis++) {
            if (width(axis) > width(splitAxis)) splitAxis = axis;
        }
        splitValue = (low[splitAxis] + high[splitAxis]) / 2;
        if (splitValue <= low[splitAxis]) {
            ids = Arrays.copyOf(ids, 2 * size);
            coordinates = Arrays.copyOf(coordinates, 2 * coordinates.length);
            return;
        }
        below = new KdTree(scales);
        above = new KdTree(scales);
        for (int at = 0; at < size; at++) {
            float[] point = Arrays.copyOfRange(coordinates, at * low.length, (at + 1) * low.length);
            sideOf(point).insert(ids[at], point);
        }
        ids = null;
        coordinates = null;
    }

    private float width(int axis) {
        return (high[axis] - low[axis]) * scales[axis];
    }
}
