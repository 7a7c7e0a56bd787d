package myrobot;

/**
 * A kernel density estimate over a wave's offsets. Votes fall on a grid, which is then smoothed, so
 * that a vote costs little however wide the kernel is.
 */
final class Density {
    /** A sixtieth of the escape angle apart, and reaching a quarter beyond it, as a body does. */
    static final int SAMPLES = 151;
    private static final int MIDDLE = SAMPLES / 2;

    private final double step;
    private double[] heights = new double[SAMPLES];

    Density(double escapeAngle) {
        step = escapeAngle * (1.0 / 60);
    }

    void addPoint(double offset, double weight) {
        double at = sampleOf(offset);
        int below = Math.min((int) at, SAMPLES - 2);
        heights[below] += weight * (below + 1 - at);
        heights[below + 1] += weight * (at - below);
    }

    void addSpan(double low, double high, double weight) {
        // Sample n stands for the stretch from n to n + 1 of these.
        double from = sampleOf(low) + 0.5;
        double to = sampleOf(high) + 0.5;
        for (int sample = (int) from; sample < to; sample++) {
            heights[sample] += weight * (Math.min(to, sample + 1) - Math.max(from, sample));
        }
    }

    void smooth(Settings.Kernel kernel, double bandwidth) {
        double[] shape = new double[SAMPLES];
        int reach = 0;
        for (; reach < SAMPLES; reach++) {
            shape[reach] = heightOf(kernel, step * reach / bandwidth);
            if (shape[reach] == 0) break;
        }
        double[] smoothed = new double[SAMPLES];
        for (int source = 0; source < SAMPLES; source++) {
            if (heights[source] <= 0) continue;
            int end = Math.min(SAMPLES, source + reach);
            for (int sample = Math.max(0, source - reach + 1); sample < end; sample++) {
                smoothed[sample] += heights[source] * shape[Math.abs(sample - source)];
            }
        }
        heights = smoothed;
    }

    /** The offset of the highest point, or of the middle of a flat top. */
    double peak() {
        // Heights that differ only by rounding count as level.
        double level = highest() * (1 - 1e-9);
        int first = 0;
        while (heights[first] < level) first++;
        int last = first;
        while (last + 1 < SAMPLES && heights[last + 1] >= level) last++;
        if (first != last || first == 0 || last == SAMPLES - 1) {
            return offsetAt((first + last) / 2.0);
        }
        // The top of the parabola through the three highest samples.
        double rise = heights[first] - heights[first - 1];
        double fall = heights[first] - heights[first + 1];
        return offsetAt(first + (rise - fall) / (2 * (rise + fall)));
    }

    double heightAt(int sample) {
        return heights[sample];
    }

    double highest() {
        double highest = 0;
        for (double height : heights) highest = Math.max(highest, height);
        return highest;
    }

    /** The height of a kernel so many bandwidths from its middle, where it is 1. */
    private static double heightOf(Settings.Kernel kernel, double gap) {
        switch (kernel) {
            case GAUSSIAN:
                return gap < 4 ? Math.exp(-gap * gap / 2) : 0;
            case CUBIC:
                return Math.max(0, 1 - gap * gap * gap);
            case TRIANGLE:
                return Math.max(0, 1 - gap);
            default:
                return gap < 1 ? 1 : 0;
        }
    }

    private double sampleOf(double offset) {
        return Numbers.clamp(offset / step + MIDDLE, 0, SAMPLES - 1);
    }

    double offsetAt(double sample) {
        return step * (sample - MIDDLE);
    }
}
