package myrobot;

import java.util.ArrayList;
import java.util.List;

/** Where one enemy has been, one position a tick. */
final class Track {
    private static final class Point {
        float x;
        float y;
        /** In steps, so 0 for the break itself. */
        int sinceBreak;
    }

    private final List<Point> points;
    private int steps;
    private int sinceBreak;

    Track() {
        points = new ArrayList<>();
    }

    /** A view of the track as it stands, which will not show what is added later. */
    Track(Track track) {
        points = track.points;
        steps = track.steps;
    }

    /** Returns its step, which is its number in the track. It is rounded as Tanklab stores it. */
    int add(Vec2 position) {
        Point point = new Point();
        point.x = (float) position.x;
        point.y = (float) position.y;
        point.sinceBreak = ++sinceBreak;
        points.add(point);
        return steps++;
    }

    /** The next position does not follow from the last. */
    void addBreak() {
        points.add(new Point());
        sinceBreak = 0;
        steps++;
    }

    /** So many ticks after that step. Null if the track breaks or ends before then. */
    Vec2 position(int step, int ticks) {
        if (step + ticks >= steps) return null;
        Point point = points.get(step + ticks);
        return point.sinceBreak > ticks ? new Vec2(point.x, point.y) : null;
    }
}
