package myrobot;

/** GoTo: find the bearing to a point, turn to it, and drive there forwards or backwards. */
final class GoTo {
    private static final double TURN_RADIUS =
            Physics.TOP_SPEED / Physics.maxTurn(Physics.TOP_SPEED);

    /** First the bearing, which wall smoothing may then bend. */
    static Intent intent(Motion bot, Vec2 destination, double maxSpeed, double slack) {
        double bearing = bot.position.bearingTo(destination);
        double remaining = bot.position.distanceTo(destination);
        double speed = approachSpeed(remaining, bearing - bot.heading, slack);
        Intent intent = new Intent(bearing, Math.min(maxSpeed, speed));
        intent.destination = destination;
        return intent;
    }

    /** Then the turn, by the shorter way. One of more than 90 degrees is left to the tail. */
    static Drive drive(double heading, double bearing, double speed, boolean reverse) {
        double turn = Angles.turnBetween(heading, bearing);
        boolean backwards = reverse && Math.abs(turn) > Angles.QUARTER_TURN;
        if (backwards) return new Drive(-speed, Angles.shortest(turn + Angles.HALF_TURN));
        return new Drive(speed, turn);
    }

    /** With no slack it stops on the destination. With some, it only has to pass that near. */
    private static double approachSpeed(double remaining, double bearingOffset, double slack) {
        double canStop = slack == 0 ? arrivalSpeed(remaining) : Physics.TOP_SPEED;
        return Math.min(canStop, corneringSpeed(remaining, bearingOffset, slack));
    }

    /** The highest speed from which braking by 2 a tick ends exactly on the destination. */
    static double arrivalSpeed(double remaining) {
        if (remaining >= 8 + 6 + 4 + 2) return Physics.TOP_SPEED;
        double ticks = Math.max(1, Math.ceil((Math.sqrt(4 * remaining + 1) - 1) / 2));
        return 2 * (ticks - 1) + (remaining - ticks * (ticks - 1)) / ticks;
    }

    /** The highest speed whose turning circle still passes within the slack of the destination. */
    private static double corneringSpeed(double remaining, double bearingOffset, double slack) {
        if (remaining > 2 * TURN_RADIUS) return Physics.TOP_SPEED;
        double sideways = remaining * Math.abs(Trigonometry.direction(bearingOffset).y) - slack;
        if (sideways <= 0) return Physics.TOP_SPEED;
        double radius = (remaining * remaining - slack * slack) / (2 * sideways);
        // radius = speed / (10 - 0.75 * speed degrees), solved for the speed.
        double unitsADegree = radius * Angles.fromDegrees(1);
        return 10 * unitsADegree / (1 + 0.75 * unitsADegree);
    }
}
