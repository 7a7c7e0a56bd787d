package myrobot;

import java.util.ArrayList;
import java.util.List;

/** How one enemy aims in a melee, learned from those of its bullets that were found. */
final class AimHabits {
    /** A bullet that none of the rules explains. */
    static final class OddShot {
        /** Of the bot that it was aimed at. */
        double lateralSpeed;
        double guessFactor;
        double weight;
    }

    /** Head-on, linear and circular aim, in that order. */
    final double[] hitsByRule = new double[3];
    /** Oldest first. */
    final List<OddShot> oddShots = new ArrayList<>();
}
