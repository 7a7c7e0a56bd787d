package myrobot;

import java.util.ArrayList;
import java.util.List;

/** Aims a tick ahead, fires once the gun is on that heading, and sends waves to learn from. */
class Gunner extends Gun {
    /** Follows the duel, for the choice of power or of shadows. */
    interface Watcher {
        default void startRound() {}

        default void observe(Observation seen, int target) {}

        default void addOwnShot(double power) {}
    }

    /** May move a shot off the peak of its density, which is null if it has none. */
    interface Adjuster {
        double adjust(Situation now, double peak, Density density, double gunHeading);
    }

    /** Time for a radar to turn half a circle, and for the gun to follow. */
    private static final int TICKS_TO_AIM = 5;

    // Settings replaces those that this bot needs.
    FirePower power = new FirePower();
    Watcher watcher = new Watcher() {};
    Adjuster adjuster;

    private final Aim aim;
    private final double coolingRate;
    private final Tracker[] enemies;
    private final List<FlyingWave> waves = new ArrayList<>();

    /** The enemy as it was known when the coming wave was aimed, or null. */
    private Sighting marked;
    private RecordLog markedLog;
    /** The shot that it means to fire on the next tick, or null. */
    private Situation planned;
    private double plannedOffset;
    private double plannedPower = 2;
    private int lastShotTick = -1;

    Gunner(Battlefield field, Aim aim) {
        this.aim = aim;
        coolingRate = field.gunCoolingRate;
        enemies = new Tracker[field.bots];
        for (int bot = 0; bot < field.bots; bot++) {
            enemies[bot] = new Tracker(new RecordLog(field, bot));
        }
    }

    @Override
    void startRound() {
        watcher.startRound();
        for (int bot = 0; bot < enemies.length; bot++) lose(bot);
    }

    @Override
    void observe(Observation seen, int target) {
        watcher.observe(seen, target);
        for (int bot = 0; bot < enemies.length; bot++) {
            Sighting last = enemies[bot].last;
            if (last != null && seen.tick - last.tick > Tracker.LONGEST_GAP) lose(bot);
        }
        for (Scan scan : seen.scans) {
            Tracker enemy = enemies[scan.bot];
            boolean seenLastTick = enemy.last != null && enemy.last.tick == seen.tick - 1;
            enemy.see(scan.motion, seen.tick, seen.position());
            advanceWaves(scan.bot, seenLastTick);
        }
        for (int bot : seen.deaths) lose(bot);
    }

    @Override
    void decide(Observation seen, int target, Vec2 nextPosition, Orders orders) {
        OwnState self = seen.self;
        Sighting enemy = target < 0 ? null : enemies[target].last;
        orders.firePower = enemy == null ? 0 : powerDue(self);
        if (marked != null && marked.tick == seen.tick - 1) launch(seen, orders.firePower);
        if (orders.firePower > 0) {
            lastShotTick = seen.tick;
            watcher.addOwnShot(orders.firePower);
        }
        double firePower = nextPower(self);
        planned = null;
        marked = null;
        if (enemy == null) return;

        Situation now = new Situation(enemy, nextPosition, firePower, 0);
        if (enemy.tick == seen.tick) {
            marked = enemy;
            markedLog = new RecordLog(enemies[target].log);
            // Only the tick before a shot needs a search. Until then, the last offset will do.
            boolean cools = orders.firePower == 0 && self.gunHeat <= coolingRate;
            if (cools && now.power <= spareEnergy(self)) plan(now, self.gunHeading);
        }
        // From the middle, the gun can reach the most shadows in one tick.
        double offset = planned == null && adjuster != null ? 0 : plannedOffset;
        orders.gunTurn = Angles.turnBetween(self.gunHeading, now.wave.headingAt(offset));
    }

    @Override
    boolean firesSoon(OwnState self) {
        return self.gunHeat <= TICKS_TO_AIM * coolingRate;
    }

    /** Whether anything learns from waves. */
    boolean learns() {
        return aim.learns();
    }

    /** The one that aims the next shot. */
    Aim aimInUse() {
        return aim;
    }

    /** Called as a bullet leaves with its wave. The log is as it was when the shot was aimed. */
    void fired(FlyingWave flying, double gunHeading, RecordLog log, RecordLog growingLog) {}

    private void plan(Situation now, double gunHeading) {
        planned = now;
        plannedPower = now.power;
        plannedOffset = aim.offset(now, markedLog);
        Aim inUse = aimInUse();
        if (inUse != aim) plannedOffset = inUse.offset(now, markedLog);
        if (adjuster != null) {
            plannedOffset = adjuster.adjust(now, plannedOffset, inUse.density(), gunHeading);
        }
    }

    private double powerDue(OwnState self) {
        if (planned == null || self.gunHeat != 0 || planned.power > spareEnergy(self)) return 0;
        double error = Angles.turnBetween(self.gunHeading, planned.wave.headingAt(plannedOffset));
        return Math.abs(error) <= planned.botWidth() * 0.05 ? planned.power : 0;
    }

    private void launch(Observation seen, double firePower) {
        boolean real = firePower > 0;
        if (!real && !(learns() && Settings.WAVES == Settings.Waves.EVERY_TICK)) return;
        Situation now = real
                ? new Situation(marked, seen.position(), firePower, 0)
                : new Situation(marked, seen.position(), nextPower(seen.self), virtuality(seen));
        FlyingWave flying = new FlyingWave(now, markedLog.enemy);
        waves.add(flying);
        if (!real) return;
        aim.fired(flying, enemies[flying.target].log);
        fired(flying, seen.self.gunHeading, markedLog, enemies[flying.target].log);
    }

    /** Ticks to the nearest real shot. */
    private int virtuality(Observation seen) {
        int untilCool = (int) Math.floor(seen.self.gunHeat / coolingRate + 0.5);
        int sinceShot = lastShotTick < 0 ? untilCool : seen.tick - lastShotTick;
        return Math.max(1, Math.min(sinceShot, untilCool));
    }

    private void advanceWaves(int target, boolean seenLastTick) {
        for (int index = waves.size() - 1; index >= 0; index--) {
            FlyingWave flying = waves.get(index);
            if (flying.target == target && flying.advance(enemies[target], seenLastTick)) {
                waves.set(index, waves.get(waves.size() - 1));
                waves.remove(waves.size() - 1);
            }
        }
    }

    private void lose(int bot) {
        enemies[bot].last = null;
        waves.removeIf(flying -> flying.target == bot);
        if (marked != null && markedLog.enemy == bot) {
            marked = null;
            planned = null;
        }
    }

    private double nextPower(OwnState self) {
        boolean aims = self.gunHeat <= coolingRate && powerDue(self) == 0;
        double wanted = aims || !power.isSlow() ? power.choose(self.energy) : plannedPower;
        return Math.max(Physics.MIN_FIRE_POWER, Math.min(wanted, spareEnergy(self)));
    }

    /** A bot that fires the last of its energy is disabled. */
    private static double spareEnergy(OwnState self) {
        return self.energy - Physics.MIN_FIRE_POWER;
    }
}
