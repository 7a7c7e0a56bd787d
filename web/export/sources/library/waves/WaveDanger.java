package myrobot;

import java.util.List;

/** Where an enemy's bullet is likely to be on its wave, less what our own bullets will stop. */
final class WaveDanger {
    /** The bins run from GuessFactor -REACH to REACH, since a body sticks out beyond 1. */
    static final int BINS = 96;
    static final double REACH = 1.2;
    /** Shadows are narrow, so they are kept more finely. */
    private static final int CELLS_A_BIN = 4;
    private static final int CELLS = BINS * CELLS_A_BIN;

    private final double cellsARadian;
    /** The sum of the cells before each. */
    private final double[] below = new double[CELLS + 1];

    WaveDanger(Wave wave, float[] chances, List<Shadow> shadows) {
        cellsARadian = CELLS / (2 * REACH * Combat.maxEscapeAngle(wave.speed));
        double[] shadowed = new double[CELLS];
        for (Shadow shadow : shadows) {
            double from = cellOf(shadow.span.low);
            double to = cellOf(shadow.span.high);
            for (int cell = (int) from; cell < to; cell++) {
                shadowed[cell] += shadow.strength * (Math.min(to, cell + 1) - Math.max(from, cell));
            }
        }
        for (int cell = 0; cell < CELLS; cell++) {
            double light = Math.max(1 - shadowed[cell], Tuning.SHADOW_LEAST_LIGHT);
            below[cell + 1] = below[cell] + light * chances[cell / CELLS_A_BIN] / CELLS_A_BIN;
        }
    }

    static double guessFactor(int bin) {
        return (bin + 0.5) * (2 * REACH / BINS) - REACH;
    }

    /** The chance that the bullet arrives between those offsets. */
    double within(double low, double high) {
        return below(high) - below(low);
    }

    double inBin(int bin) {
        return below[(bin + 1) * CELLS_A_BIN] - below[bin * CELLS_A_BIN];
    }

    private double cellOf(double offset) {
        return Numbers.clamp(offset * cellsARadian + CELLS / 2.0, 0, CELLS);
    }

    private double below(double offset) {
        double place = cellOf(offset);
        int cell = Math.min((int) place, CELLS - 1);
        return below[cell] + (below[cell + 1] - below[cell]) * (place - cell);
    }
}
