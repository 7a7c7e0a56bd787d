package myrobot;

/** Joins what is known of the enemies, the choice of power, and the gun that aims. */
final class Gunner {
    /** Follows the duel, for the choice of power or of shadows. */
    interface Watcher {
        default void startRound() {}

        default void forget() {}

        default void observe(Observation seen, Scan target) {}

        default void addOwnShot(double power) {}
    }

    /** Settings replaces it, if this bot needs one. */
    Watcher watcher = new Watcher() {};

    private final Trackers enemies;
    private final PowerRule powerRule;
    private final GunSelector guns;
    private final Trigger trigger = new Trigger();
    // Of the last shot that it aimed.
    private double lastOffset;
    private double lastPower = 2;

    Gunner(Trackers enemies, PowerRule powerRule, GunSelector guns) {
        this.enemies = enemies;
        this.powerRule = powerRule;
        this.guns = guns;
    }

    /** Forgets where everybody is, and keeps what it has learned. */
    void startRound() {
        watcher.startRound();
        enemies.loseAll();
        guns.startRound();
        trigger.cancel();
    }

    // With MeleeGun
    /** While another gun aims. The next duel may be with any enemy, so its figures start again. */
    void standBy() {
        startRound();
        watcher.forget();
        lastPower = 2;
    }

    // End
    void observe(Observation seen, Scan target) {
        watcher.observe(seen, target);
        enemies.observe(seen);
    }

    /** Fills in the gun's orders. The target is null if there is none. */
    void decide(Observation seen, Scan target, Vec2 nextPosition, Orders orders) {
        OwnState self = seen.self;
        double due = trigger.powerDue(seen);
        trigger.cancel();
        boolean aims = due == 0 && self.gunHeat <= enemies.field.gunCoolingRate;
        double power = nextPower(self, aims);
        Sighting enemy = target == null ? null : enemies.lastOf(target.bot);
        orders.firePower = enemy == null ? 0 : due;
        if (orders.firePower > 0) watcher.addOwnShot(orders.firePower);
        enemies.launch(seen, orders.firePower, power);
        if (enemy == null) return;

        Situation now = new Situation(enemies.field, enemy, nextPosition, power, 0);
        boolean inSight = enemy.tick == seen.tick;
        if (inSight) enemies.mark(target.bot);
        // Only the tick before a shot needs a search. Until then, the last offset will do.
        double offset = guns.offsetBetweenShots(lastOffset);
        if (inSight && aims && power <= Trigger.spareEnergy(self)) {
            offset = guns.aim(now, self.gunHeading);
            trigger.aim(target, nextPosition, now.wave.headingAt(offset), power);
            lastOffset = offset;
            lastPower = power;
        }
        orders.gunTurn = Angles.turnBetween(self.gunHeading, now.wave.headingAt(offset));
    }

    // With Shield
    /** For a tick on which the shield has the gun. Its waves go on learning. */
    void holdFire(Observation seen, Scan target) {
        boolean isCool =
                trigger.powerDue(seen) == 0 && seen.self.gunHeat <= enemies.field.gunCoolingRate;
        trigger.cancel();
        enemies.launch(seen, 0, nextPower(seen.self, isCool));
        if (seen.ifFresh(target) != null) enemies.mark(target.bot);
    }

    // End
    private double nextPower(OwnState self, boolean aims) {
        boolean chooses = aims || !powerRule.isSlow();
        double wanted = chooses ? powerRule.choose(self.energy) : lastPower;
        return Math.max(Physics.MIN_FIRE_POWER, Math.min(wanted, Trigger.spareEnergy(self)));
    }
}
