package myrobot;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The shots of all the enemies in a melee, as far as a sweeping radar shows them. */
final class Crossfire {
    /** After a longer gap between scans, nobody can tell when a shot left. */
    private static final int LONGEST_GAP = 2 * Contacts.TICKS_A_SWEEP;
    /** A wave's time is a guess, so its bullet may turn up this many ticks early or late. */
    private static final double MOST_TIMING_ERROR = 6;
    /** A bot that is less likely than this to be the target adds no danger worth the work. */
    private static final double LEAST_TARGET_CHANCE = 0.02;
    private static final double ROUNDING = 1e-6;

    private static final class Shooter {
        /** Null until it is scanned in this round. */
        Scan last;
        /** That scan's, allowing for what we have seen happen since. */
        double energy;
        /** The earliest on which it can fire again. */
        int coolTick;
        /** Of its last shot. */
        double power = 2;
        final AimHabits habits = new AimHabits();
    }

    final List<MeleeWave> waves = new ArrayList<>();
    private final Map<Integer, Shooter> shooters = new HashMap<>();
    /** The last few ticks, newest first. */
    private final List<Motion> ownTrack = new ArrayList<>();

    /** What it has learned stays. */
    void startRound() {
        for (Shooter enemy : shooters.values()) enemy.last = null;
        ownTrack.clear();
        waves.clear();
    }

    void observe(MovementContext context, Observation seen) {
        ownTrack.add(0, context.motion);
        if (ownTrack.size() > LONGEST_GAP + 4) ownTrack.remove(ownTrack.size() - 1);
        for (BulletEvent event : seen.bulletEvents) noteBullet(event, seen.tick);
        for (int bot : seen.collisions) shooter(bot).energy -= Combat.RAM_DAMAGE;
        for (Scan scan : seen.scans) {
            lookForShot(context, scan);
            shooter(scan.bot).last = scan;
            shooter(scan.bot).energy = scan.energy;
        }
        waves.removeIf(it -> it.gapTo(context.position, seen.tick) < -MOST_TIMING_ERROR * it.speed);
    }

    private Shooter shooter(int bot) {
        return shooters.computeIfAbsent(bot, it -> new Shooter());
    }

    private void noteBullet(BulletEvent event, int tick) {
        Shooter enemy = shooter(event.enemy);
        if (event.kind == BulletEvent.Kind.HIT_ENEMY) {
            enemy.energy -= Combat.bulletDamage(event.power);
            return;
        }
        if (event.kind == BulletEvent.Kind.HIT_BY_ENEMY) {
            enemy.energy += Combat.hitReward(event.power);
        }
        MeleeWave found = null;
        double least = MOST_TIMING_ERROR;
        for (MeleeWave wave : waves) {
            double error = Math.abs(wave.gapTo(event.position, tick)) / wave.speed;
            if (wave.enemy == event.enemy && error < least) {
                least = error;
                found = wave;
            }
        }
        if (found == null) return;
        found.teach(enemy.habits, event.heading);
        waves.remove(found);
    }

    /** Other bots' hits change an enemy's energy too, so any change may hide a shot. */
    private void lookForShot(MovementContext context, Scan scan) {
        Shooter enemy = shooter(scan.bot);
        Scan last = enemy.last;
        if (last == null || context.tick - last.tick > LONGEST_GAP) return;
        double drop = enemy.energy - scan.energy;
        boolean plain =
                drop > Physics.MIN_FIRE_POWER - ROUNDING && drop < Combat.MAX_FIRE_POWER + ROUNDING;
        int latest = context.tick - 1;
        boolean wasCool = enemy.coolTick <= latest;
        if (!plain && (!wasCool || Math.abs(drop) < Physics.MIN_FIRE_POWER)) return;
        int earliest = Math.min(Math.max(last.tick, enemy.coolTick), latest);
        if (plain) {
            enemy.power = drop;
            double ticks = Combat.heatOfShot(drop) / context.field.gunCoolingRate;
            enemy.coolTick = earliest + (int) Math.ceil(ticks - ROUNDING);
        }
        int fireTick = (earliest + latest) / 2;
        double along = 1.0 * (fireTick - last.tick) / Math.max(1, context.tick - last.tick);
        Vec2 from = last.motion.position;
        Vec2 origin = from.plus(scan.motion.position.minus(from).times(along));
        MeleeWave wave = new MeleeWave(scan.bot, origin, fireTick, enemy.power);

        // It aimed a tick before it fired, on a scan that was about a tick old.
        Motion target = ownMotion(context.tick - fireTick + 2);
        Motion before = ownMotion(context.tick - fireTick + 3);
        wave.sight(target, Angles.turnBetween(before.heading, target.heading), context.field.floor);
        double certainty = plain && wasCool ? 1 : Tuning.MELEE_HIDDEN_SHOT;
        addDanger(wave, target.position, context.radar.contacts.all(), certainty);
        waves.add(wave);
    }

    private Motion ownMotion(int ticksAgo) {
        return ownTrack.get(Math.min(ticksAgo, ownTrack.size() - 1));
    }

    private void addDanger(MeleeWave wave, Vec2 own, Collection<Scan> contacts, double certainty) {
        double ownDraw = Tuning.MELEE_WAVE_OWN_DRAW * Crowding.draw(wave.origin, own);
        double draws = ownDraw;
        for (Scan other : contacts) draws += drawTo(other, wave);
        // Some guns pick a target by more than its range.
        double anyway = Tuning.MELEE_ANY_TARGET / (contacts.size() + 1);
        double chanceOfUs = anyway + (1 - anyway) * ownDraw / draws;
        wave.addAimAtUs(shooter(wave.enemy).habits, certainty * chanceOfUs);
        for (Scan other : contacts) {
            double chance = drawTo(other, wave) / draws;
            if (chance <= LEAST_TARGET_CHANCE) continue;
            wave.addAimAt(other.motion.position, certainty * chance * Tuning.MELEE_STRAY_WEIGHT);
        }
    }

    private static double drawTo(Scan other, MeleeWave wave) {
        return other.bot == wave.enemy ? 0 : Crowding.draw(wave.origin, other.motion.position);
    }
}
