package myrobot;

/** Where a bot looks, what it has seen, and which enemy it fights. One lasts a round. */
abstract class Radar {
    final Contacts contacts = new Contacts();
    /** Null when there is none. */
    Contact target;
    /** Whether it has just scanned its target, and may stay on it. */
    boolean locked;
    private double sweepSide = 1;

    /** The turn for the coming tick, at the end of which the bot will be at `next`. */
    abstract double turn(Observation seen, Motion next, boolean firesSoon);

    void observe(Battlefield field, Observation seen) {
        contacts.observe(seen);
        target = contacts.chooseTarget(seen);
        // A round opens with one look all round, or the first enemy would pass for the nearest.
        boolean lookingRound =
                seen.roundTick <= Contacts.TICKS_A_SWEEP && !contacts.knowsEveryone(field);
        locked = !lookingRound && target != null && target.tick == seen.tick;
    }

    /** The target's number, or a negative one. */
    int target() {
        return target == null ? -1 : target.bot;
    }

    /** More than the radar can turn, so that it turns as fast as it can. */
    double sweep() {
        return Angles.HALF_TURN * sweepSide;
    }

    void sweepTowards(Observation seen, Vec2 position) {
        sweepSide = Math.copySign(1, turnTo(seen, seen.position(), position));
    }

    /** Passing the enemy by more units than it can move keeps it in the beam. */
    double turnPastTarget(Observation seen, Vec2 from, double units) {
        double turn = turnTo(seen, from, target.position);
        double range = Math.max(from.distanceTo(target.position), 2 * Physics.HALF_BOT);
        return turn + Math.copySign(units / range, turn);
    }

    static double turnTo(Observation seen, Vec2 from, Vec2 to) {
        return Angles.turnBetween(seen.self.radarHeading, from.bearingTo(to));
    }
}
