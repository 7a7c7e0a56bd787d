package myrobot;

/**
 * Radar, movement and gun, joined. It knows nothing of either game's API: on each tick it is given
 * an Observation, and answers with Orders. One lasts a whole battle, so that it keeps learning.
 */
final class Controller {
    private final Radar radar;
    private final Driver driver;
    private final Gunner gunner;

    Controller(Radar radar, Driver driver, Gunner gunner) {
        this.radar = radar;
        this.driver = driver;
        this.gunner = gunner;
    }

    /** Forgets where everybody is, and keeps what it has learned. Call it before every round. */
    void startRound() {
        radar.startRound();
        driver.startRound();
        gunner.startRound();
    }

    void observe(Observation seen) {
        radar.observe(seen);
        driver.observe(seen, radar);
        gunner.observe(seen, radar.target);
    }

    Orders decide(Observation seen) {
        Orders orders = new Orders();
        orders.drive = driver.decide();
        // Gun and radar finish turning as the tick ends, so both aim from where the bot will be.
        Motion next = Game.predict(seen.self, orders.drive);
        gunner.decide(seen, radar.target, next.position, orders);
        orders.radarTurn = radar.turn(seen, next);
        return orders;
    }
}
