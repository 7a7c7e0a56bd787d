package myrobot;

import java.awt.geom.AffineTransform; // @if replay
import java.awt.geom.Point2D; // @if replay
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;

/** Dynamic Clustering, by ABC: the most similar past situations vote on where to aim. */
class Clustering {
    /** How many neighbours vote. */
    private static final int K = 25; // @set k
    // @if shares
    /** At most this share of the log votes, so that a small one gives only its best matches. */
    private static final double K_SHARE = 1; // @set kShare
    // @end
    /** How far each vote spreads, in bot widths. */
    private static final double BANDWIDTH = 0.5; // @set bandwidth
    /** With fewer records than this, a simpler gun aims. */
    private static final int MIN_RECORDS = 30; // @set minRecords
    // @if capped
    /** Only this many of the newest records are kept. */
    private static final int CAP = 5000; // @set cap
    // @end
    // @if decays
    /** A vote counts half as much for every so many ticks of its age. */
    private static final double HALF_LIFE = 1000; // @set halfLife
    // @end
    private static final int BINS = 31; // @if buffer

    /** A situation, and where the enemy was when its wave arrived. */
    private static class Record {
        Wave wave;
        double[] point;
        double guessFactor;
        double halfWidth; // @if spans
    }

    private static class Neighbor implements Comparable<Neighbor> {
        final Record record;
        final int index;
        final double distance;

        Neighbor(Record record, int index, double distance) {
            this.record = record;
            this.index = index;
            this.distance = distance;
        }

        /** Of two as near, the newer is better. */
        @Override
        public int compareTo(Neighbor other) {
            int order = Double.compare(distance, other.distance);
            return order != 0 ? order : other.index - index;
        }
    }

    private final List<Record> records = new ArrayList<>();

    void learn(Wave wave) {
        Record record = new Record();
        record.wave = wave;
        record.point = Features.measure(wave);
        // @if spans
        HitSpan span = HitSpan.of(wave, wave.enemy.pathSince());
        double offset = span == null ? wave.breakOffset : (span.low + span.high) / 2;
        record.halfWidth = span == null ? 0 : (span.high - span.low) / 2;
        // @else
        //: double offset = wave.breakOffset;
        // @end
        record.guessFactor = offset / wave.maxEscapeAngle; // @if !precise
        record.guessFactor = new Escape(wave).guessFactor(offset); // @if precise
        records.add(record);
        if (records.size() > CAP) records.remove(0); // @if capped
    }

    /** The offset at which this wave is most likely to meet the enemy. */
    double aim(Wave wave) {
        if (records.size() < MIN_RECORDS) {
            //: return 0; // @if !buffer !predicts
            //: return mostVisitedFactor() * wave.maxEscapeAngle; // @if buffer
            //: return wave.offsetOf(Prediction.aim(wave.enemy, wave.origin, wave.power)); // @if predicts !turning
            // @if turning
            Sighting enemy = wave.enemy;
            return wave.offsetOf(Prediction.aim(enemy, enemy.turnRate, wave.origin, wave.power));
            // @end
        }
        List<Neighbor> neighbors = nearest(Features.measure(wave));
        double least = Collections.min(neighbors).distance; // @if !equal
        // @if decays
        long newest = 0;
        for (Neighbor neighbor : neighbors) {
            newest = Math.max(newest, neighbor.record.wave.breakTime);
        }
        // @end
        Escape escape = new Escape(wave); // @if precise
        boolean orbiting = enemyOrbitsUs(); // @if replay
        Density density = new Density(wave.maxEscapeAngle);
        for (Neighbor neighbor : neighbors) {
            Record record = neighbor.record;
            //: double weight = 1; // @if equal
            //: double weight = (least + 0.01) / (neighbor.distance + 0.01); // @if inverse
            double weight = Math.exp(least - neighbor.distance); // @if exponential
            weight *= Math.pow(0.5, (newest - record.wave.breakTime) / HALF_LIFE); // @if decays
            // @if replay
            HitSpan span = HitSpan.of(wave, replay(record.wave, wave, orbiting));
            if (span != null) {
                density.add(span.low, span.high, weight);
                continue;
            }
            // The path ends too soon, so the record votes by its GuessFactor.
            // @end
            //: double offset = record.guessFactor * wave.maxEscapeAngle; // @if !precise
            double offset = escape.offset(record.guessFactor); // @if precise
            // @if spans
            double halfWidth = record.halfWidth * record.wave.range / wave.range;
            density.add(offset - halfWidth, offset + halfWidth, weight);
            // @else
            density.add(offset, weight);
            // @end
        }
        return density.peak(BANDWIDTH * 2 * Field.HALF_BOT / wave.range);
    }

    /** A plain scan. The queue has the worst neighbour so far at its head, ready to be dropped. */
    private List<Neighbor> nearest(double[] point) {
        int k = Math.min(K, (int) Math.ceil(K_SHARE * records.size())); // @if shares
        //: int k = Math.min(K, records.size()); // @if !shares
        PriorityQueue<Neighbor> found = new PriorityQueue<>(k + 1, Collections.reverseOrder());
        for (int index = records.size() - 1; index >= 0; index--) {
            double distance = Features.distance(point, records.get(index).point);
            if (found.size() == k && distance >= found.peek().distance) continue;
            found.add(new Neighbor(records.get(index), index, distance));
            if (found.size() > k) found.poll();
        }
        return new ArrayList<>(found);
    }

    // @if replay
    /** The path that the enemy took then, turned and mirrored to start as it is now. */
    private static List<Point2D> replay(Wave then, Wave now, boolean orbiting) {
        // An orbit is lined up with the line of fire, and any other path with the enemy's course.
        AffineTransform thenToNow = new AffineTransform();
        thenToNow.translate(now.enemy.position.getX(), now.enemy.position.getY());
        thenToNow.rotate(orbiting ? -now.bearing : -now.enemy.course);
        thenToNow.scale(then.lateralDirection * now.lateralDirection, 1);
        thenToNow.rotate(orbiting ? then.bearing : then.enemy.course);
        thenToNow.translate(-then.enemy.position.getX(), -then.enemy.position.getY());

        List<Point2D> path = new ArrayList<>();
        for (Point2D point : then.enemy.pathSince()) {
            Point2D moved = Field.clamp(thenToNow.transform(point, null));
            if (now.hasPassed(moved, now.fireTime + path.size())) break;
            path.add(moved);
        }
        return path;
    }

    /** An enemy that keeps side-on to us scores about 0.25 here, and one that ignores us 0.64. */
    private boolean enemyOrbitsUs() {
        int samples = 64;
        double cosines = 0;
        for (int sample = 0; sample < samples; sample++) {
            Wave wave = records.get(records.size() * sample / samples).wave;
            cosines += Math.abs(Math.cos(wave.enemy.course - wave.bearing));
        }
        return cosines / samples < 0.38;
    }
    // @end

    // @if buffer
    /** A plain GuessFactor gun, which takes no notice of the situation. */
    private double mostVisitedFactor() {
        int middle = BINS / 2;
        double bestFactor = 0, bestVisits = 0;
        for (int bin = -middle; bin <= middle; bin++) {
            double visits = 0;
            for (Record record : records) {
                double factor = record.wave.breakOffset / record.wave.maxEscapeAngle;
                // A visit counts a little for the bins beside it, since a bot is wider than one.
                long gap = bin - Math.round(Field.limit(factor, -1, 1) * middle);
                visits += 1.0 / (1 + gap * gap);
            }
            if (visits > bestVisits) {
                bestFactor = (double) bin / middle;
                bestVisits = visits;
            }
        }
        return bestFactor;
    }
    // @end
}
