package myrobot;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The enemy's shots in the air, and what the earlier ones have taught. */
final class ShieldWaves {
    private static final Motion UNKNOWN = new Motion(Vec2.ZERO, 0, 0);

    /** Oldest first. */
    final List<ShieldWave> inAir = new ArrayList<>();
    final EnemyGun gun = new EnemyGun();
    final StillAim aim = new StillAim();
    double usualPower = 2;
    /** As it was last scanned in this round, or null. */
    Scan enemy;
    // On the ticks before this one, newest first.
    private Motion[] enemyMotions = {UNKNOWN, UNKNOWN, UNKNOWN};
    private Motion[] ownMotions = {UNKNOWN, UNKNOWN};

    void startRound() {
        gun.startRound();
        inAir.clear();
        enemy = null;
    }

    void observe(Battlefield field, Observation seen, Scan target, ShieldTrial trial) {
        ShotDetector.Shot shot = gun.observe(field, seen, target);
        if (shot != null) add(shot);
        for (BulletEvent event : seen.bulletEvents) {
            if (event.kind != BulletEvent.Kind.HIT_ENEMY) findBullet(seen.tick, event, trial);
        }
        followWaves(seen, trial);

        ownMotions = new Motion[] {seen.self.motion, ownMotions[0]};
        if (seen.ifFresh(target) == null) return;
        enemy = target;
        enemyMotions = new Motion[] {target.motion, enemyMotions[0], enemyMotions[1]};
    }

    double headingOf(ShieldWave wave) {
        return aim.expected(wave.headings);
    }

    private void add(ShotDetector.Shot shot) {
        usualPower += Tuning.SHIELD_POWER_RATE * (shot.power - usualPower);
        ShieldWave wave = new ShieldWave();
        wave.shot = shot;
        // The drop shows a tick after the shot, which was aimed a tick before that.
        wave.target = ownMotions[1];
        wave.headings = StillAim.headings(
                enemyMotions[0], enemyMotions[1], enemyMotions[2], wave.target.position);
        wave.loose = ShieldWave.drives(wave.target);
        inAir.add(wave);
    }

    private void findBullet(int tick, BulletEvent event, ShieldTrial trial) {
        for (ShieldWave wave : inAir) {
            double gap = wave.flown(tick) - wave.shot.origin.distanceTo(event.position);
            if (Math.abs(gap) >= 2.5 * Combat.bulletSpeed(wave.shot.power)) continue;
            boolean stopped = event.kind == BulletEvent.Kind.HIT_BULLET;
            if (!ShieldWave.drives(wave.target)) {
                boolean explained = aim.confirm(wave.headings, event.heading);
                if (wave.missed && !stopped) trial.noteHit(explained);
            }
            if (wave.answer != null && stopped) trial.noteStopped();
            inAir.remove(wave);
            return;
        }
    }

    private void followWaves(Observation seen, ShieldTrial trial) {
        for (Iterator<ShieldWave> waves = inAir.iterator(); waves.hasNext();) {
            ShieldWave wave = waves.next();
            if (wave.answer != null && wave.answer.tick == seen.tick) {
                aim.ruleOut(wave.headings, wave.answered, wave.answer.leeway);
                trial.noteMissed();
                wave.missed = true;
            }
            boolean hurts = wave.shot.power > Tuning.SHIELD_LEAST_POWER_DODGED;
            wave.loose |= wave.missed && !trial.stays() && hurts;
            double range = wave.shot.origin.distanceTo(seen.self.motion.position);
            if (wave.flown(seen.tick) <= range + Combat.HALF_DIAGONAL) continue;
            if (wave.missed && !wave.loose) trial.noteWide();
            waves.remove();
        }
    }
}
