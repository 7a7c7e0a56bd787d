package my;

import java.util.*;

/** What the waves have found, and in which situations. */
class Log {
    private static final int K = 25;
    private static final double BANDWIDTH = 0.1;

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
        double peak = 0;
        double highest = 0;
        for (Entry vote : votes) {
            double density = density(votes, vote.guessFactor);
            if (density > highest) {
                highest = density;
                peak = vote.guessFactor;
            }
        }
        return peak;
    }

    /** Each vote adds a bump, which is highest at its own GuessFactor. */
    private static double density(List<Entry> votes, double guessFactor) {
        double sum = 0;
        for (Entry vote : votes) {
            double away = (guessFactor - vote.guessFactor) / BANDWIDTH;
            sum += 1 / (1 + away * away);
        }
        return sum;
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
