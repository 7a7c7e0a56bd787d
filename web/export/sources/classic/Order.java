package myrobot;

/** What a bot asks of its tracks for one tick. The rules grant as much of it as they allow. */
class Order {
    static final Order STOP = new Order(0, 0); // @if moves

    final double speed;
    final double turn;

    Order(double speed, double turn) {
        this.speed = speed;
        this.turn = turn;
    }
}
