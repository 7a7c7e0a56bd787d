package myrobot;

import java.awt.geom.Point2D;
import java.util.ArrayList; // @if track
import java.util.List; // @if track
import robocode.util.Utils; // @if turnRate|turning

/** A scan, with what the scans before it say of the enemy. */
class Sighting extends Scan {
    /** Speeds that differ by less than this count as equal. */
    private static final double NOISE = 0.01;
    private static final int LONGEST_COUNT = 1000; // @if counts

    /** The direction in which it moves, or last moved. Backing turns that round. */
    final double course;
    /** 1 if it last went clockwise round us, or -1. */
    int lateralDirection = -1;
    double acceleration; // @if acceleration
    double turnRate; // @if turnRate|turning
    long sinceSpeedChange; // @if sinceSpeedChange
    long sinceReversal; // @if sinceReversal
    long sinceBraking; // @if sinceBraking
    // @if clock
    /** Ticks since the battle began, as far as the enemy has been tracked. */
    long battleTime;
    // @end
    // @if track
    /** Its position on every tick, earlier and later. This one is at `step`. */
    private final List<Point2D> track;
    private final int step;
    // @end
    private final boolean backing;

    /** `before` is null if the enemy has only just been found. */
    Sighting(Scan scan, Sighting before, Point2D us) {
        super(scan.name, scan.time, scan);
        backing = before == null || Math.abs(speed) > NOISE ? speed < 0 : before.backing;
        course = backing ? heading + Math.PI : heading;
        track = before == null ? new ArrayList<Point2D>() : before.track; // @if track
        if (before != null) compareWith(before);
        // @if track
        step = track.size();
        track.add(position);
        // @end
        lateralDirection = lateralDirectionRound(us);
    }

    /** With no lateral velocity, the last direction stands. */
    int lateralDirectionRound(Point2D point) {
        double lateral = Math.abs(speed) * Math.sin(course - Field.direction(point, position));
        if (Math.abs(lateral) * point.distance(position) < 1e-6) return lateralDirection;
        return lateral > 0 ? 1 : -1;
    }

    // @if spans
    /** Where it has been on each later tick. */
    List<Point2D> pathSince() {
        return track.subList(step + 1, track.size());
    }
    // @end

    // @if travel10|travel25
    double travelIn(int ticks) {
        return position.distance(track.get(Math.max(0, step - ticks)));
    }
    // @end

    private void compareWith(Sighting before) {
        lateralDirection = before.lateralDirection;
        long ticks = Math.max(1, time - before.time); // @if gain|counts|turnRate|turning|track
        double gain = (speed - before.speed) * (backing ? -1 : 1) / ticks; // @if gain
        acceleration = gain; // @if acceleration
        turnRate = Utils.normalRelativeAngle(heading - before.heading) / ticks; // @if turnRate|turning
        sinceSpeedChange = count(before.sinceSpeedChange + ticks, Math.abs(gain) > NOISE); // @if sinceSpeedChange
        sinceReversal = count(before.sinceReversal + ticks, backing != before.backing); // @if sinceReversal
        sinceBraking = count(before.sinceBraking + ticks, gain < -NOISE); // @if sinceBraking
        // @if track
        // Where the radar missed it, suppose that it went straight.
        for (int missed = 1; missed < ticks; missed++) {
            double direction = Field.direction(before.position, position);
            double distance = before.position.distance(position) * missed / ticks;
            track.add(Field.project(before.position, direction, distance));
        }
        // @end
    }

    // @if counts
    private static long count(long ticksSince, boolean happensNow) {
        return happensNow ? 0 : Math.min(ticksSince, LONGEST_COUNT);
    }
    // @end
}
