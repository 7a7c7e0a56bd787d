package myrobot;

/** The offsets of GuessFactors +1 and -1. Both are positive. */
final class Escape {
    /** Far enough that a wall bends a fleeing bot's course about a turning circle early. */
    private static final double LOOKAHEAD = 100;

    final double onward;
    final double back;

    Escape(double onward, double back) {
        this.onward = onward;
        this.back = back;
    }

    static Escape plain(Wave wave) {
        double widest = Combat.maxEscapeAngle(wave.speed);
        return new Escape(widest, widest);
    }

    /** How far the enemy can really get, given its acceleration, its turning and the walls. */
    static Escape precise(Wave wave, Motion enemy, Battlefield field) {
        return new Escape(flee(wave, enemy, field, 1), flee(wave, enemy, field, -1));
    }

    double guessFactor(double offset) {
        return offset / (offset < 0 ? back : onward);
    }

    double offset(double guessFactor) {
        return (guessFactor < 0 ? back : onward) * guessFactor;
    }

    /** The side is 1 for onward and -1 for back. */
    private static double flee(Wave wave, Motion enemy, Battlefield field, int side) {
        double widest = Combat.maxEscapeAngle(wave.speed);
        // The best straight run meets the bullet's path at a right angle.
        double heading = wave.headingAt((Angles.QUARTER_TURN + widest) * side);
        Vec2 run = Trigonometry.direction(heading).times(LOOKAHEAD);
        for (int tick = wave.fireTick; !wave.reaches(enemy.position, tick - 1); tick++) {
            double travel = enemy.position.bearingTo(field.floor.clamp(enemy.position.plus(run)));
            Drive drive = GoTo.drive(enemy.heading, travel, Physics.TOP_SPEED, true);
            Motion next = Game.predict(enemy, drive);
            enemy = new Motion(field.floor.clamp(next.position), next.heading, next.speed);
        }
        // A cornered enemy has no room at all, and a GuessFactor divides by this.
        return Numbers.clamp(wave.offsetOf(enemy.position) * side, widest * 0.1, widest);
    }
}
