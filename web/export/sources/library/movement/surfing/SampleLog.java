package myrobot;

import java.util.Arrays;

/** The newest situations, each with a GuessFactor. They are few enough that a scan beats a tree. */
final class SampleLog {
    static final int CAPACITY = 8192;
    /** The fourth root of each age, oldest first. */
    private static final float[] AGE_ROOTS = new float[CAPACITY];

    static {
        for (int place = 0; place < CAPACITY; place++) {
            AGE_ROOTS[place] = (float) Math.sqrt(Math.sqrt(CAPACITY - place));
        }
    }

    /** What makes an old sample like the present, and how many of them vote. */
    static final class Likeness {
        final int k;
        /** Only so many are searched. */
        final int newest;
        /** On the fourth root of how many samples have come since. */
        final float ageWeight;
        final double[] weights;

        Likeness(double k, double newest, double ageWeight, double[] weights) {
            this.k = (int) k;
            this.newest = (int) newest;
            this.ageWeight = (float) ageWeight;
            this.weights = weights;
        }
    }

    /** Nearest first, and of two as near, the newer. */
    static final class Nearest {
        final float[] distances;
        final float[] guessFactors;

        Nearest(int count) {
            distances = new float[count];
            guessFactors = new float[count];
            Arrays.fill(distances, Float.POSITIVE_INFINITY);
        }

        private void insert(float distance, float guessFactor) {
            int place = distances.length - 1;
            for (; place > 0 && distance < distances[place - 1]; place--) {
                distances[place] = distances[place - 1];
                guessFactors[place] = guessFactors[place - 1];
            }
            distances[place] = distance;
            guessFactors[place] = guessFactor;
        }
    }

    // Twice the room, so that the old half is dropped only now and then.
    private final float[][] parts = new float[EnemyAim.FEATURE_COUNT][2 * CAPACITY];
    private final float[] guessFactors = new float[2 * CAPACITY];
    private final float[] sums = new float[2 * CAPACITY];
    private int size;

    void add(float[] features, double guessFactor) {
        if (size == 2 * CAPACITY) {
            for (float[] column : parts) System.arraycopy(column, CAPACITY, column, 0, CAPACITY);
            System.arraycopy(guessFactors, CAPACITY, guessFactors, 0, CAPACITY);
            size = CAPACITY;
        }
        for (int part = 0; part < parts.length; part++) parts[part][size] = features[part];
        guessFactors[size++] = (float) guessFactor;
    }

    /** By weighted Manhattan distance. */
    Nearest nearest(float[] features, Likeness likeness) {
        int oldest = size - Math.min(size, likeness.newest);
        for (int at = oldest; at < size; at++) {
            sums[at] = AGE_ROOTS[CAPACITY - size + at] * likeness.ageWeight;
        }
        if (Settings.DANGER_BY_NEIGHBORS) {
            for (int part = 0; part < parts.length; part++) {
                addGaps(parts[part], oldest, features[part], (float) likeness.weights[part]);
            }
        }
        int count = Math.min(likeness.k, size - oldest);
        Nearest nearest = new Nearest(count);
        for (int at = size - 1; at >= oldest; at--) {
            if (sums[at] < nearest.distances[count - 1]) nearest.insert(sums[at], guessFactors[at]);
        }
        return nearest;
    }

    private void addGaps(float[] column, int oldest, float value, float weight) {
        for (int at = oldest; at < size; at++) sums[at] += Math.abs(column[at] - value) * weight;
    }
}
