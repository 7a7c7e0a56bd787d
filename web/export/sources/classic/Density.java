package myrobot;

/** Gathers votes for offsets on a grid, and finds where they are thickest. */
class Density {
    /** They reach a quarter beyond the escape angle, as a bot's body can. */
    private static final int SAMPLES = 151;
    private static final int MIDDLE = SAMPLES / 2;

    private final double step;
    private final double[] votes = new double[SAMPLES];

    Density(double maxEscapeAngle) {
        step = maxEscapeAngle / 60;
    }

    // @if spans
    void add(double low, double high, double weight) {
        double from = sampleAt(low) + 0.5;
        double to = sampleAt(high) + 0.5;
        for (int sample = (int) from; sample < to; sample++) {
            votes[sample] += weight * (Math.min(to, sample + 1) - Math.max(from, sample));
        }
    }
    // @else
    /** The vote is shared between the two samples beside it. */
    void add(double offset, double weight) {
        double at = sampleAt(offset);
        int below = Math.min((int) at, SAMPLES - 2);
        votes[below] += weight * (below + 1 - at);
        votes[below + 1] += weight * (at - below);
    }
    // @end

    /** The offset of the highest point, or of the middle of a flat top. */
    double peak(double bandwidth) {
        double[] heights = smooth(bandwidth);
        double top = 0;
        for (double height : heights) top = Math.max(top, height);
        double level = top * (1 - 1e-9); // Heights that differ only by rounding count as level.
        int first = 0;
        while (heights[first] < level) first++;
        int last = first;
        while (last < SAMPLES - 1 && heights[last + 1] >= level) last++;
        if (first != last || first == 0 || last == SAMPLES - 1) {
            return step * ((first + last) / 2.0 - MIDDLE);
        }
        // The top of the parabola through the three highest samples.
        double rise = heights[first] - heights[first - 1];
        double fall = heights[first] - heights[first + 1];
        return step * (first - MIDDLE + (rise - fall) / (2 * (rise + fall)));
    }

    private double[] smooth(double bandwidth) {
        double[] spread = new double[SAMPLES];
        for (int gap = 0; gap < SAMPLES; gap++) spread[gap] = kernel(gap * step / bandwidth);
        double[] heights = new double[SAMPLES];
        for (int source = 0; source < SAMPLES; source++) {
            if (votes[source] == 0) continue;
            for (int sample = 0; sample < SAMPLES; sample++) {
                heights[sample] += votes[source] * spread[Math.abs(sample - source)];
            }
        }
        return heights;
    }

    /** How much a vote counts, this many bandwidths away. */
    private static double kernel(double u) {
        return u < 4 ? Math.exp(-u * u / 2) : 0; // @if gaussian
        //: return Math.max(0, 1 - u * u * u); // @if cubic
        //: return Math.max(0, 1 - u); // @if triangle
        //: return u < 1 ? 1 : 0; // @if box
    }

    private double sampleAt(double offset) {
        return Field.limit(offset / step + MIDDLE, 0, SAMPLES - 1);
    }
}
