package myrobot;

/** A model of the enemy's gun: the chance of a GuessFactor is as exp(sum of weight * score). */
final class GunModel {
    private static final int BINS = WaveDanger.BINS;

    /** It heeds only so many predictors, from the first. */
    private final double[] weights;
    /** Summed. Learning slows as they grow. */
    private final double[] squaredSlopes;

    GunModel(double[] firstWeights) {
        weights = firstWeights.clone();
        squaredSlopes = new double[weights.length];
    }

    float[] chances(float[][] predictions) {
        double[] sums = new double[BINS];
        double highest = Double.NEGATIVE_INFINITY;
        for (int bin = 0; bin < BINS; bin++) {
            for (int predictor = 0; predictor < weights.length; predictor++) {
                sums[bin] += weights[predictor] * predictions[predictor][bin];
            }
            highest = Math.max(highest, sums[bin]);
        }
        double total = 0;
        for (int bin = 0; bin < BINS; bin++) {
            sums[bin] = Math.exp(Math.max(sums[bin] - highest, -30));
            total += sums[bin];
        }
        float[] shares = new float[BINS];
        for (int bin = 0; bin < BINS; bin++) shares[bin] = (float) (sums[bin] / total);
        return shares;
    }

    /**
     * One step of AdaGrad up the logarithm of the likelihood, which it returns. The fit is how well
     * each bin explains what was seen.
     */
    double learn(float[][] predictions, float[] fit) {
        float[] before = chances(predictions);
        double likelihood = 1e-20;
        for (int bin = 0; bin < BINS; bin++) likelihood += (double) before[bin] * fit[bin];
        for (int predictor = 0; predictor < weights.length; predictor++) {
            double slope = 0;
            for (int bin = 0; bin < BINS; bin++) {
                slope += before[bin] * (fit[bin] / likelihood - 1) * predictions[predictor][bin];
            }
            squaredSlopes[predictor] += slope * slope;
            weights[predictor] += Tuning.DANGER_LEARNING_RATE * slope
                    / Math.sqrt(Tuning.DANGER_LEARNING_BRAKE + squaredSlopes[predictor]);
        }
        return likelihood;
    }
}
