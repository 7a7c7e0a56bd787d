package my;

import java.util.*;

/** What the waves have found. */
class Log {
    private final List<Double> records = new ArrayList<>();

    void add(double guessFactor) {
        records.add(guessFactor);
    }

    /** The GuessFactor to fire at. */
    double bestGuess() {
        double average = 0;
        for (double guessFactor : records) {
            average += guessFactor / records.size();
        }
        return average;
    }
}
