package my;

import java.util.*;

/** What the waves have found, and in which situations. */
class Log {
    private static final int K = 15;

    private static class Entry {
        double[] situation;
        double guessFactor;
        /** From the present situation. */
        double gap;
    }

    private final List<Entry> records = new ArrayList<>();

    void add(double[] situation, double guessFactor) {
        Entry entry = new Entry();
        entry.situation = situation;
        entry.guessFactor = guessFactor;
        records.add(entry);
    }

    /** The GuessFactor to fire at. */
    double bestGuess(double[] now) {
        List<Entry> votes = neighbours(now);
        double average = 0;
        for (Entry vote : votes) {
            average += vote.guessFactor / votes.size();
        }
        return average;
    }

    /** The K records that are most like now, nearest first. */
    private List<Entry> neighbours(double[] now) {
        List<Entry> nearest = new ArrayList<>();
        for (Entry entry : records) {
            entry.gap = gap(now, entry.situation);
            int place = nearest.size();
            while (place > 0 && entry.gap <= nearest.get(place - 1).gap) {
                place--;
            }
            if (place < K) {
                nearest.add(place, entry);
            }
            if (nearest.size() > K) {
                nearest.remove(K);
            }
        }
        return nearest;
    }

    private static double gap(double[] now, double[] then) {
        double sum = 0;
        for (int i = 0; i < now.length; i++) {
            sum += (now[i] - then[i]) * (now[i] - then[i]);
        }
        return sum;
    }
}
