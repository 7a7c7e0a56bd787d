package my;

import java.util.*;

/** What the waves have found. */
class Log {
    void add(double guessFactor) {
        // Keep it.
    }

    /** The GuessFactor to fire at. */
    double bestGuess() {
        return 0;
    }
}
