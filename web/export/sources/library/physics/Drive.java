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
}
