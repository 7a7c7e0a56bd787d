package myrobot;

/** Which rule has come nearest to the enemy's bullets. */
final class AimRules {
    private static final AimRule[] RULES = AimRule.values();

    /** Radians: running means. */
    private final double[] errors = new double[RULES.length];
    private int bullets;

    static double[] aimsOfAll(Wave wave, Vec2 aimedFrom, OwnTrack.Seen target, Rect floor) {
        double[] aims = new double[RULES.length];
        for (AimRule rule : RULES) aims[rule.ordinal()] = rule.aim(wave, aimedFrom, target, floor);
        return aims;
    }

    /** The aims are where each rule would have fired the bullet that was found at that offset. */
    void addBullet(double[] aims, double offset) {
        bullets++;
        for (int rule = 0; rule < RULES.length; rule++)
            addError(rule, Math.abs(aims[rule] - offset));
    }

    /** There was no bullet in the span that was crossed. */
    void addMiss(double[] aims, HitSpan crossed) {
        for (int rule = 0; rule < RULES.length; rule++) {
            double least = Math.min(aims[rule] - crossed.low, crossed.high - aims[rule]);
            if (least > errors[rule]) addError(rule, least);
        }
    }

    /** Rules often agree, and then rounding must not choose between them. */
    AimRule best() {
        int best = 0;
        for (int rule = 1; rule < RULES.length; rule++) {
            if (errors[rule] < errors[best] - 1e-9) best = rule;
        }
        return RULES[best];
    }

    /** The chance that a bullet is in the span, if the best rule aims there. */
    double chanceWithin(HitSpan span, double aim) {
        double width = Tuning.RULE_LEAST_WIDTH + Tuning.RULE_ERROR_WIDTH * errors[best().ordinal()];
        return below(span.high - aim, width) - below(span.low - aim, width);
    }

    /**
     * Student's distribution with two degrees of freedom. Its long tails make a wide miss safer.
     */
    private static double below(double gap, double width) {
        return gap / (2 * Math.sqrt(width * width + gap * gap));
    }

    private void addError(int rule, double error) {
        double weight = Math.max(1.0 / (bullets + 1), Tuning.RULE_LEARNING_RATE);
        errors[rule] += weight * (Math.min(error, Tuning.RULE_WORST_ERROR) - errors[rule]);
    }
}
