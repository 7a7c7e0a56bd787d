package myrobot;

import java.util.SplittableRandom;

/**
 * Radar, movement and gun, joined. It knows nothing of either game's API: on each tick it is given
 * an Observation, and answers with Orders. One lasts a whole battle, so that it keeps learning.
 */
final class Controller {
    private final Battlefield field;
    private final Driver driver;
    private final Gun gun;
    private Radar radar;

    Controller(Battlefield field, SplittableRandom random) {
        this.field = field;
        Movement movement = Settings.movement();
        driver = new Driver(movement, random);
        gun = Settings.gun(field, movement);
    }

    /** Forgets where everybody is, and keeps what it has learned. Call it before every round. */
    void startRound() {
        radar = Settings.radar();
        driver.startRound();
        gun.startRound();
    }

    void observe(Observation seen) {
        radar.observe(field, seen);
        driver.observe(contextOf(seen), seen);
        gun.observe(seen, radar.target());
    }

    Orders decide(Observation seen) {
        Orders orders = new Orders();
        orders.drive = driver.decide(contextOf(seen));
        // Gun and radar finish turning as the tick ends, so both aim from where the bot will be.
        Motion next = field.game.predict(seen.self, orders.drive);
        gun.decide(seen, radar.target(), next.position, orders);
        orders.radarTurn = radar.turn(seen, next, gun.firesSoon(seen.self));
        return orders;
    }

    /** Lines for the bot's console, or none. */
    String report() {
        return gun.report();
    }

    private MovementContext contextOf(Observation seen) {
        return new MovementContext(field, radar, seen.tick, seen.self);
    }
}
