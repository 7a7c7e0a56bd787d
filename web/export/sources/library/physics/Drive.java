package myrobot;

/** What a bot asks of its tracks for one tick. The game grants as much of it as it allows. */
final class Drive {
    static final Drive STOP = new Drive(0, 0);

    final double speed;
    final double turn;

    Drive(double speed, double turn) {
        this.speed = speed;
        this.turn = turn;
    }

    /**
     * The heart of GoTo: turn to the direction of travel or, if that is more than 90 degrees away,
     * turn the tail to it and back up.
     */
    static Drive along(double heading, double travel, double speed, boolean reverse) {
        double turn = Angles.turnBetween(heading, travel);
        if (reverse && Math.abs(turn) > Angles.QUARTER_TURN) {
            return new Drive(-speed, Angles.shortest(turn + Angles.HALF_TURN));
        }
        return new Drive(speed, turn);
    }
}
