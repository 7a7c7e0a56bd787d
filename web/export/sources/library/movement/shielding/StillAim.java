package myrobot;

/**
 * Nearly every gun aims straight at a bot that stands still. They differ in where they aim from,
 * and this learns which rule the enemy follows.
 */
final class StillAim {
    /** Radians by which the best rule has lately been out, when it was right. */
    double error = Tuning.SHIELD_FIRST_ERROR;
    private final double[] beliefs = Tuning.SHIELD_BELIEFS.clone();
    private double lastOffset;

    /**
     * One for each rule but the last, from the enemy's motion as it fired and on the two ticks
     * before.
     */
    static double[] headings(Motion firing, Motion last, Motion older, Vec2 target) {
        double fromLast = last.position.bearingTo(target);
        return new double[] {fromLast, fromLast + Angles.turnBetween(last.heading, firing.heading),
                older.position.bearingTo(target),
                last.position.project(last.heading, last.speed).bearingTo(target),
                firing.position.bearingTo(target)};
    }

    double expected(double[] headings) {
        int best = 0;
        for (int rule = 1; rule < beliefs.length; rule++) {
            if (beliefs[rule] > beliefs[best]) best = rule;
        }
        return headingBy(best, headings);
    }

    /** A bullet was found on that heading. Returns whether any rule was right. */
    boolean confirm(double[] headings, double found) {
        double least = Tuning.SHIELD_MOST_ERROR;
        for (int rule = 0; rule < beliefs.length; rule++) {
            least = Math.min(least, gap(headingBy(rule, headings), found));
        }
        boolean explained = least < Tuning.SHIELD_MOST_ERROR;
        if (explained) error = Math.max(least, error * Tuning.SHIELD_ERROR_KEPT);
        // Rules often differ by very little, so only the nearest ones are right.
        double allowed = Math.min(2 * error + 1e-9, Tuning.SHIELD_MOST_ERROR);
        for (int rule = 0; rule < beliefs.length; rule++) {
            judge(rule, gap(headingBy(rule, headings), found) < allowed);
        }
        lastOffset = Angles.turnBetween(headings[0], found);
        return explained;
    }

    /** No bullet was on that heading, or within the leeway of it. */
    void ruleOut(double[] headings, double tried, double leeway) {
        for (int rule = 0; rule < beliefs.length; rule++) {
            if (gap(headingBy(rule, headings), tried) <= leeway) judge(rule, false);
        }
        error = Math.max(error, Tuning.SHIELD_FIRST_ERROR);
    }

    /** By the last rule, a gun aims as far to one side as it did last time. */
    private double headingBy(int rule, double[] headings) {
        return rule < headings.length ? headings[rule] : headings[0] + lastOffset;
    }

    private void judge(int rule, boolean right) {
        beliefs[rule] += Tuning.SHIELD_LEARNING_RATE * ((right ? 1 : 0) - beliefs[rule]);
    }

    private static double gap(double one, double other) {
        return Math.abs(Angles.turnBetween(one, other));
    }
}
