package myrobot;

import java.util.HashMap;
import java.util.Map;

/** Fires at the GuessFactor that the enemy has visited most in situations of this kind. */
final class GuessFactorGun implements Gun {
    private static final int BINS = 31;
    /** At most: 5 distances, 5 lateral velocities, 3 accelerations, and near a wall or not. */
    private static final int SEGMENTS = 5 * 5 * 3 * 2;

    /** How many of one enemy's waves broke at each GuessFactor. */
    private static final class Visits {
        final int[][] bySegment = new int[SEGMENTS][BINS];
        final int[] inAll = new int[BINS];
        /** The ids of the records that are counted. */
        int first;
        int end;
    }

    int cap;
    Settings.Segments segments;

    private final GunWaves waves;
    private final Map<Integer, Visits> visitsByEnemy = new HashMap<>();

    GuessFactorGun(GunWaves waves) {
        this.waves = waves;
    }

    /** A buffer, to which every situation is of one kind. */
    static Gun unsegmented(GunWaves waves, int cap) {
        GuessFactorGun gun = new GuessFactorGun(waves);
        gun.cap = cap;
        gun.segments = Settings.Segments.NONE;
        return gun;
    }

    @Override
    public double offset(Situation now) {
        RecordLog log = waves.log();
        Visits visits = visitsByEnemy.computeIfAbsent(log.enemy, enemy -> new Visits());
        while (visits.end < log.end()) count(visits, log, visits.end++, 1);
        while (visits.first < log.first(cap)) count(visits, log, visits.first++, -1);

        int bin = bestBin(visits.bySegment[segmentOf(now)]);
        if (bin < 0) bin = bestBin(visits.inAll);
        if (bin < 0) return 0;
        return Combat.maxEscapeAngle(now.wave.speed) * (2.0 * bin / (BINS - 1) - 1);
    }

    private void count(Visits visits, RecordLog log, int id, int times) {
        WaveRecord record = log.record(id);
        double guessFactor = record.offset / Combat.maxEscapeAngle(record.situation.wave.speed);
        int bin = (int) Math.round((Numbers.clamp(guessFactor, -1, 1) + 1) / 2 * (BINS - 1));
        visits.bySegment[segmentOf(record.situation)][bin] += times;
        visits.inAll[bin] += times;
    }

    /** Negative if there are no visits. */
    private static int bestBin(int[] visits) {
        int best = -1;
        double highest = 0;
        for (int bin = 0; bin < BINS; bin++) {
            // A visit counts a little for the bins beside it, since a bot is wider than one.
            double height = 0;
            for (int other = 0; other < BINS; other++) {
                height += visits[other] / (1.0 + (bin - other) * (bin - other));
            }
            if (height > highest) {
                highest = height;
                best = bin;
            }
        }
        return best;
    }

    private int segmentOf(Situation now) {
        int range = slice(now.range, 160, 5);
        int lateral = slice(Feature.LATERAL_VELOCITY.measure(now) + 1, 2, 5);
        int acceleration = slice(now.enemy.acceleration + 0.75, 0.5, 3);
        int wall = slice(Feature.WALL_AHEAD.measure(now), 1, 2);
        switch (segments) {
            case NONE:
                return 0;
            case DISTANCE:
                return range;
            case VELOCITY:
                return lateral;
            case DISTANCE_VELOCITY:
                return range * 5 + lateral;
            default:
                return ((range * 5 + lateral) * 3 + acceleration) * 2 + wall;
        }
    }

    private static int slice(double value, double width, int slices) {
        return (int) Numbers.clamp(value / width, 0, slices - 1);
    }
}
