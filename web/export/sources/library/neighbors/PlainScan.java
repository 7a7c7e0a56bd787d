package myrobot;

import java.util.ArrayList;
import java.util.List;

/** Measures every point. Their ids must follow each other. */
final class PlainScan implements Search {
    private final List<float[]> points = new ArrayList<>();
    private int firstId;

    @Override
    public void insert(int id, float[] point) {
        if (points.isEmpty()) firstId = id;
        points.add(point);
    }

    @Override
    public void search(Query query) {
        for (int index = points.size() - 1; index >= 0; index--) {
            query.offer(firstId + index, points.get(index), 0);
        }
    }
}
