package myrobot;

/** Where a bot looks, what it has seen, and which enemy it fights. */
abstract class Radar {
    Contacts contacts;
    /** Null when there is none. */
    Scan target;
    /** Whether it has just scanned its target, and may stay on it. */
    boolean locked;
    boolean knowsEveryone;
    private double sweepSide;

    /** The turn for the coming tick, at the end of which the bot will be at `next`. */
    abstract double turn(Observation seen, Motion next);

    void startRound() {
        contacts = new Contacts();
        locked = false;
        sweepSide = 1;
    }

    void observe(Observation seen) {
        contacts.observe(seen);
        target = contacts.chooseTarget(seen);
        knowsEveryone = contacts.all().size() == seen.enemiesAlive;
        // A round opens with one look all round, or the first enemy would pass for the nearest.
        boolean lookingRound = seen.roundTick <= Contacts.TICKS_A_SWEEP && !knowsEveryone;
        locked = !lookingRound && target != null && target.tick == seen.tick;
    }

    /** More than the radar can turn, so that it turns as fast as it can. */
    double sweep() {
        return Angles.HALF_TURN * sweepSide;
    }

    void sweepTowards(Observation seen, Vec2 position) {
        sweepSide = Math.copySign(1, turnTo(seen, seen.self.motion.position, position));
    }

    /** Passing the enemy by more units than it can move keeps it in the beam. */
    double turnPastTarget(Observation seen, Vec2 from, double units) {
        double turn = turnTo(seen, from, target.motion.position);
        double range = Math.max(from.distanceTo(target.motion.position), 2 * Physics.HALF_BOT);
        return turn + Math.copySign(units / range, turn);
    }

    static double turnTo(Observation seen, Vec2 from, Vec2 to) {
        return Angles.turnBetween(seen.self.radarHeading, from.bearingTo(to));
    }
}
