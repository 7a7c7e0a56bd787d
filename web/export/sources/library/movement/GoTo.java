package myrobot;

/** GoTo: from a destination to a direction of travel, and a speed that gets the bot there. */
final class GoTo {
    /** With no slack it stops on the destination. With some, it only has to pass that near. */
    static Intent intent(Motion bot, Vec2 destination, double slack) {
        double travel = bot.position.bearingTo(destination);
        double remaining = bot.position.distanceTo(destination);
        double canStop = slack == 0 ? arrivalSpeed(remaining) : Physics.TOP_SPEED;
        double canTurn = corneringSpeed(remaining, travel - bot.heading, slack);
        double speed = Math.min(Settings.MAX_SPEED, Math.min(canStop, canTurn));
        Intent intent = new Intent(travel, speed);
        intent.destination = destination;
        return intent;
    }

    /** The highest speed from which braking by 2 a tick ends exactly on the destination. */
    private static double arrivalSpeed(double remaining) {
        if (remaining >= 8 + 6 + 4 + 2) return Physics.TOP_SPEED;
        double ticks = Math.max(1, Math.ceil((Math.sqrt(4 * remaining + 1) - 1) / 2));
        return 2 * (ticks - 1) + (remaining - ticks * (ticks - 1)) / ticks;
    }

    /** The highest speed whose turning circle still passes within the slack of the destination. */
    private static double corneringSpeed(double remaining, double bearingOffset, double slack) {
        if (remaining > 2 * Physics.turningRadius(Physics.TOP_SPEED)) return Physics.TOP_SPEED;
        double sideways = remaining * Math.abs(Vec2.direction(bearingOffset).y) - slack;
        if (sideways <= 0) return Physics.TOP_SPEED;
        double radius = (remaining * remaining - slack * slack) / (2 * sideways);
        // radius = speed / (10 - 0.75 * speed degrees), solved for the speed.
        double unitsADegree = radius * Angles.fromDegrees(1);
        return 10 * unitsADegree / (1 + 0.75 * unitsADegree);
    }
}
