package myrobot;

import java.util.Arrays;
import java.util.List;

/**
 * What the surfer has learned of where its enemy aims. It holds two models, of a gun that aims
 * by a rule and of one that learns our habits, and believes each as far as it has predicted.
 */
final class DangerModel {
    private static final int BINS = WaveDanger.BINS;
    private static final int KERNEL_RADIUS = 8;

    // The weights are in the order of EnemyAim.features.
    private static final SampleLog.Likeness BULLETS =
            new SampleLog.Likeness(Tuning.DANGER_BULLETS_VOTES, Tuning.DANGER_BULLETS_NEWEST,
                    Tuning.DANGER_BULLETS_AGE, Tuning.DANGER_BULLETS_WEIGHTS);
    private static final SampleLog.Likeness DODGES =
            new SampleLog.Likeness(Tuning.DANGER_DODGES_VOTES, Tuning.DANGER_DODGES_NEWEST,
                    Tuning.DANGER_DODGES_AGE, Tuning.DANGER_DODGES_WEIGHTS);
    private static final SampleLog.Likeness RECENT =
            new SampleLog.Likeness(Tuning.DANGER_RECENT_VOTES, Tuning.DANGER_RECENT_NEWEST,
                    Tuning.DANGER_RECENT_AGE, Tuning.DANGER_RECENT_WEIGHTS);
    private static final SampleLog.Likeness LASTING =
            new SampleLog.Likeness(Tuning.DANGER_LASTING_VOTES, SampleLog.CAPACITY,
                    Tuning.DANGER_LASTING_AGE, Tuning.DANGER_LASTING_WEIGHTS);

    private final SampleLog bullets = new SampleLog();
    private final SampleLog dodges = new SampleLog();
    private final SampleLog habits = new SampleLog();
    private final GunModel fixedGun = new GunModel(Tuning.DANGER_FIXED_GUN);
    private final GunModel learningGun = new GunModel(Tuning.DANGER_LEARNING_GUN);
    private double oddsOfLearning = 1;

    /** The ways in which an enemy might aim. Each gives every GuessFactor of a wave a score. */
    float[][] predictions(EnemyAim aim, Rect floor) {
        return new float[][] {
                scoreByNeighbors(bullets, BULLETS, aim),
                scoreNear(0),
                scoreNear(aim.predictedFactor(0, floor)),
                scoreNear(aim.predictedFactor(aim.target.turn, floor)),
                scoreReach(aim),
                Settings.FLATTENER ? scoreByNeighbors(dodges, DODGES, aim) : new float[BINS],
                Settings.FLATTENER ? scoreByNeighbors(habits, RECENT, aim) : new float[BINS],
                Settings.FLATTENER ? scoreByNeighbors(habits, LASTING, aim) : new float[BINS],
        };
    }

    /** For a wave in the air, when another's bullet has been found. */
    void rereadBullets(EnemyAim aim, float[][] predictions) {
        predictions[0] = scoreByNeighbors(bullets, BULLETS, aim);
    }

    float[] chances(float[][] predictions) {
        double belief = Settings.FLATTENER ? oddsOfLearning / (1 + oddsOfLearning) : 0;
        float[] fixed = fixedGun.chances(predictions);
        float[] learning = learningGun.chances(predictions);
        float[] mixed = new float[BINS];
        for (int bin = 0; bin < BINS; bin++) {
            mixed[bin] = (float) ((1 - belief) * fixed[bin] + belief * learning[bin]);
        }
        return mixed;
    }

    void addVisit(EnemyAim aim, double offset) {
        habits.add(aim.features, aim.escape.guessFactor(offset));
        if (aim.virtuality == 0) dodges.add(aim.features, aim.escape.guessFactor(offset));
    }

    void addBullet(EnemyAim aim, float[][] predictions, double offset) {
        bullets.add(aim.features, aim.escape.guessFactor(offset));
        double found = binOf(offset / aim.widest);
        float[] fit = new float[BINS];
        for (int bin = 0; bin < BINS; bin++) {
            fit[bin] = (float) Math.max(0, 1 - Math.abs(bin - found) / 2);
        }
        learn(predictions, fit);
    }

    /** A miss tells something too: the bullet was neither where the surfer was, nor in a shadow. */
    void addMiss(EnemyAim aim, float[][] predictions, List<Shadow> ruledOut) {
        float[] fit = new float[BINS];
        Arrays.fill(fit, 1);
        WaveDanger left = new WaveDanger(aim.wave, fit, ruledOut);
        for (int bin = 0; bin < BINS; bin++) fit[bin] = (float) left.inBin(bin);
        learn(predictions, fit);
    }

    private void learn(float[][] predictions, float[] fit) {
        double ifFixed = fixedGun.learn(predictions, fit);
        double ifLearning = learningGun.learn(predictions, fit);
        double odds = oddsOfLearning * ifLearning / ifFixed;
        oddsOfLearning =
                Numbers.clamp(odds, 1 / Tuning.DANGER_LONGEST_ODDS, Tuning.DANGER_LONGEST_ODDS);
    }

    private static double binOf(double guessFactor) {
        double bin = (guessFactor + WaveDanger.REACH) * (BINS / (2 * WaveDanger.REACH)) - 0.5;
        return Numbers.clamp(bin, 0, BINS - 1.001);
    }

    /** The logarithm of the neighbours' density, which is 1 where they are spread evenly. */
    private static float[] scoreByNeighbors(
            SampleLog log, SampleLog.Likeness likeness, EnemyAim aim) {
        SampleLog.Nearest nearest = log.nearest(aim.features, likeness);
        double[] density = new double[BINS + 2 * KERNEL_RADIUS];
        double total = 1e-9;
        for (int rank = 0; rank < nearest.distances.length; rank++) {
            double weight = Math.exp((double) nearest.distances[0] - nearest.distances[rank]);
            double offset = aim.escape.offset(nearest.guessFactors[rank]);
            double middle = binOf(offset / aim.widest) + KERNEL_RADIUS;
            int first = (int) middle - KERNEL_RADIUS + 1;
            for (int bin = first; bin < first + 2 * KERNEL_RADIUS; bin++) {
                double gap = (bin - middle) / KERNEL_RADIUS;
                density[bin] += weight * (1 - gap * gap) * (1 - gap * gap);
            }
            total += weight * (16.0 / 15 * KERNEL_RADIUS / BINS);
        }
        float[] scores = new float[BINS];
        for (int bin = 0; bin < BINS; bin++) {
            double height = density[bin + KERNEL_RADIUS];
            scores[bin] = (float) Math.log(1 + height / (total * Tuning.DANGER_FLOOR));
        }
        return scores;
    }

    private static float[] scoreNear(double guessFactor) {
        float[] scores = new float[BINS];
        for (int bin = 0; bin < BINS; bin++) {
            double gap = (WaveDanger.guessFactor(bin) - guessFactor) / Tuning.DANGER_AIM_WIDTH;
            scores[bin] = (float) (Tuning.DANGER_AIM_HEIGHT / (1 + gap * gap));
        }
        return scores;
    }

    /** Below 0 where the walls would not let the surfer go. */
    private static float[] scoreReach(EnemyAim aim) {
        double onward = aim.escape.onward / aim.widest;
        double back = aim.escape.back / aim.widest;
        float[] scores = new float[BINS];
        for (int bin = 0; bin < BINS; bin++) {
            double factor = WaveDanger.guessFactor(bin);
            double beyond = Math.max(factor - onward, -factor - back);
            scores[bin] = (float) -Numbers.clamp(
                    Tuning.DANGER_REACH_SLOPE * beyond, 0, Tuning.DANGER_REACH_DEPTH);
        }
        return scores;
    }
}
