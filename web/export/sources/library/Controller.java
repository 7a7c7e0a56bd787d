package myrobot;

/**
 * Radar, movement and gun, joined. It knows nothing of either game's API: on each tick it is given
 * an Observation, and answers with Orders. One lasts a whole battle, so that it keeps learning.
 */
final class Controller {
    private final Radar radar;
    private final Driver driver;
    private final Gunner gunner;
    // With MeleeGun
    /** Aims in the gunner's place while more than one enemy lives. */
    private MeleeGun meleeGun;
    private boolean inMelee;
    // End
    // With Shield
    Shield shield;
    // End

    Controller(Radar radar, Driver driver, Gunner gunner) {
        this.radar = radar;
        this.driver = driver;
        this.gunner = gunner;
    }

    // With MeleeGun
    Controller with(MeleeGun gun) {
        meleeGun = gun;
        return this;
    }

    // End
    // With Shield
    Controller with(Shield bulletShield) {
        shield = bulletShield;
        return this;
    }

    // End
    /** Forgets where everybody is, and keeps what it has learned. Call it before every round. */
    void startRound() {
        radar.startRound();
        driver.startRound();
        gunner.startRound();
        // With Shield
        shield.startRound();
        // End
        // With MeleeGun
        meleeGun.startRound();
        inMelee = false;
        // End
    }

    void observe(Observation seen) {
        radar.observe(seen);
        // With Shield
        shield.observe(seen, radar.target);
        driver.shield = shield;
        // End
        driver.observe(seen, radar);
        // With MeleeGun
        boolean wasInMelee = inMelee;
        inMelee = seen.enemiesAlive > 1;
        if (inMelee) {
            meleeGun.observe(seen, radar.contacts);
            gunner.standBy();
        }
        // The gunner waits a tick, since the death that ends a melee is no win in a duel.
        if (inMelee || wasInMelee) return;
        // End
        gunner.observe(seen, radar.target);
    }

    Orders decide(Observation seen) {
        Orders orders = new Orders();
        orders.drive = driver.decide();
        // Gun and radar finish turning as the tick ends, so both aim from where the bot will be.
        Motion next = Game.predict(seen.self, orders.drive);
        orders.radarTurn = radar.turn(seen, next);
        // With MeleeGun
        if (inMelee) {
            meleeGun.decide(seen, radar.contacts, next.position, orders);
            return orders;
        }
        // End
        // With Shield
        if (shield.hasGun) {
            orders.gunTurn = shield.orders.gunTurn;
            orders.firePower = shield.orders.firePower;
            gunner.holdFire(seen, radar.target);
            return orders;
        }
        // End
        gunner.decide(seen, radar.target, next.position, orders);
        return orders;
    }
}
