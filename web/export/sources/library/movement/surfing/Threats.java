package myrobot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** All that the champion knows of the fire against it. */
final class Threats {
    /** Shots at a bot that stands behind a shield say nothing of those at one that surfs. */
    boolean learns = true;
    /** Oldest first, so one that is foreseen comes last. */
    final List<Threat> inAir = new ArrayList<>();
    final EnemyGun gun = new EnemyGun();
    final EnemyCourse enemyCourse = new EnemyCourse();
    final AimRules aimRules = new AimRules();
    /** Goes up whenever there is news that a plan should take in. */
    int revision;

    private final DangerModel model = new DangerModel();
    /** Waves that are followed only to note where the surfer goes. */
    private final List<EnemyAim> visits = new ArrayList<>();
    private final List<OwnBullet> ownBullets = new ArrayList<>();
    private OwnTrack track;
    private OwnState lastSelf;
    /** Null unless it was scanned on the tick before. */
    private Vec2 lastEnemy;
    private Battlefield field;
    private int lastTick;

    void startRound() {
        gun.startRound();
        track = new OwnTrack();
        lastSelf = null;
        lastEnemy = null;
        inAir.clear();
        visits.clear();
        ownBullets.clear();
        revision++;
    }

    void observe(Battlefield field, Observation seen, Scan enemy) {
        this.field = field;
        lastTick = seen.tick;
        track.add(seen.self.motion);
        noteOwnShot(seen);

        ShotDetector.Shot shot = gun.observe(field, seen, enemy);
        if (shot != null) {
            noteEnemyShot(shot);
        } else if (lastEnemy != null) {
            int virtuality = gun.virtuality();
            visits.add(new EnemyAim(
                    track.ago[2], seen.tick - 1, lastEnemy, gun.lastPower, virtuality, field));
        }
        if (inAir.removeIf(it -> it.foreseen && it.wave.fireTick < seen.tick)) revision++;

        for (BulletEvent event : seen.bulletEvents) {
            if (event.kind != BulletEvent.Kind.HIT_BY_ENEMY) endOwnBullet(event, seen.tick);
            if (event.kind != BulletEvent.Kind.HIT_ENEMY) findBullet(event, seen.tick);
        }
        advanceWaves(seen.self.motion.position, seen.tick);

        Scan scan = seen.ifFresh(enemy);
        lastSelf = seen.self;
        lastEnemy = scan == null ? null : scan.motion.position;
        if (scan == null) return;
        enemyCourse.add(scan, seen.self.motion.position);
        foreseeShot(scan, seen.tick);
    }

    /** The first tick on which the enemy could fire a shot that is not among the waves. */
    int nextUnforeseenShot() {
        return foreseesShot()
                ? inAir.get(inAir.size() - 1).wave.fireTick + gun.ticksBetweenShots(field)
                : lastTick + gun.ticksUntilCool();
    }

    /** Its own gun's heat gives a shot away, whoever ordered it. */
    private void noteOwnShot(Observation seen) {
        ownBullets.removeIf(bullet -> !field.arena.contains(bullet.position(seen.tick)));
        if (lastSelf == null || seen.self.gunHeat <= lastSelf.gunHeat) return;
        double cooled = Game.IS_CLASSIC ? field.gunCoolingRate : 0;
        double speed = Combat.bulletSpeed(5 * (seen.self.gunHeat + cooled - 1));
        OwnBullet bullet =
                new OwnBullet(seen.tick - 1, lastSelf.motion.position, lastSelf.gunHeading, speed);
        ownBullets.add(bullet);
        for (Threat threat : inAir) {
            bullet.castShadows(threat.wave, threat.shadows);
            applyShadows(threat);
        }
    }

    private void endOwnBullet(BulletEvent event, int tick) {
        OwnBullet ended = null;
        double least = 4 * Physics.HALF_BOT;
        for (OwnBullet bullet : ownBullets) {
            double gap = bullet.position(tick).distanceTo(event.position);
            if (gap < least) {
                ended = bullet;
                least = gap;
            }
        }
        if (!ownBullets.remove(ended)) return;
        int fired = ended.fireTick;
        for (Threat threat : inAir) {
            if (threat.shadows.removeIf(it -> it.bullet == fired && it.tick >= tick))
                applyShadows(threat);
        }
    }

    private void findBullet(BulletEvent event, int tick) {
        Threat found = threatOf(event, tick);
        if (found == null) return;
        double offset = found.wave.offsetOf(found.wave.origin.project(event.heading, 100));
        if (learns) {
            model.addBullet(found.aim, found.predictions, offset);
            aimRules.addBullet(found.ruleAims, offset);
        }
        inAir.remove(found);
        revision++;
        for (Threat threat : inAir) {
            model.rereadBullets(threat.aim, threat.predictions);
            threat.chances = model.chances(threat.predictions);
            applyShadows(threat);
        }
    }

    private Threat threatOf(BulletEvent event, int tick) {
        for (Threat threat : inAir) {
            double gap = threat.wave.radius(tick) - threat.wave.origin.distanceTo(event.position);
            boolean samePower = Math.abs(threat.aim.power - event.power) < 0.15;
            if (!threat.foreseen && samePower && Math.abs(gap) < 2.5 * threat.wave.speed) {
                return threat;
            }
        }
        return null;
    }

    private void noteEnemyShot(ShotDetector.Shot shot) {
        // The drop shows a tick after the shot, which was aimed a tick before that.
        EnemyAim aim = new EnemyAim(track.ago[2], shot.fireTick, shot.origin, shot.power, 0, field);
        visits.add(aim);

        Threat foreseen = foreseesShot() ? inAir.remove(inAir.size() - 1) : null;
        boolean asForeseen = foreseen != null && foreseen.wave.fireTick == shot.fireTick
                && foreseen.wave.lateralDirection == aim.wave.lateralDirection
                && Math.abs(foreseen.aim.power - shot.power) < 0.1;
        int before = revision;
        Threat threat = addThreat(
                aim, asForeseen ? foreseen.predictions : model.predictions(aim, field.floor));
        threat.crossed.add(track.ago[1].position, shot.fireTick);
        if (asForeseen && Math.abs(foreseen.aim.power - shot.power) < 0.01
                && foreseen.wave.origin.distanceTo(shot.origin) < Tuning.WAVE_ORIGIN_ERROR) {
            revision = before; // The plan already allows for it.
        }
    }

    private boolean foreseesShot() {
        return !inAir.isEmpty() && inAir.get(inAir.size() - 1).foreseen;
    }

    /** A gun that is about to be cool will fire, aimed on what its radar shows now. */
    private void foreseeShot(Scan enemy, int tick) {
        int wait = gun.ticksUntilCool();
        if (!Settings.GUN_HEAT_WAVES || wait > 1 || wait < -Tuning.WAVE_LONGEST_WAIT) return;
        if (enemy.energy < Physics.MIN_FIRE_POWER || foreseesShot()) return;
        int ahead = Math.max(wait, 0);
        Motion motion = enemy.motion;
        Vec2 origin = motion.position.project(motion.heading, motion.speed * ahead);
        double power = Math.min(gun.lastPower, enemy.energy);
        EnemyAim aim = new EnemyAim(track.ago[1 - ahead], tick + ahead, origin, power, 0, field);
        addThreat(aim, model.predictions(aim, field.floor)).foreseen = true;
    }

    private void advanceWaves(Vec2 position, int tick) {
        for (EnemyAim aim : visits) {
            if (learns && aim.wave.reaches(position, tick)) {
                model.addVisit(aim, aim.wave.offsetOf(position));
            }
        }
        visits.removeIf(aim -> aim.wave.reaches(position, tick));

        for (Threat threat : inAir) {
            if (!threat.wave.hasPassed(position, tick)) {
                threat.crossed.add(position, tick);
            } else if (threat.crossed.span() != null) {
                if (learns) aimRules.addMiss(threat.ruleAims, threat.crossed.span());
                threat.shadows.add(new Shadow(threat.crossed.span(), 1, 0, 0));
                if (learns) model.addMiss(threat.aim, threat.predictions, threat.shadows);
            }
        }
        inAir.removeIf(threat -> threat.wave.hasPassed(position, tick));
    }

    private Threat addThreat(EnemyAim aim, float[][] predictions) {
        Threat threat = new Threat(aim, predictions, field);
        inAir.add(threat);
        // The newest scan is from the tick of the shot, unless that is still to come.
        Vec2 aimedFrom = aim.wave.fireTick > lastTick ? enemyCourse.motion.position
                                                      : enemyCourse.positionBefore;
        threat.ruleAims = AimRules.aimsOfAll(aim.wave, aimedFrom, aim.target, field.floor);
        for (OwnBullet own : ownBullets) own.castShadows(aim.wave, threat.shadows);
        threat.chances = model.chances(predictions);
        applyShadows(threat);
        return threat;
    }

    private void applyShadows(Threat threat) {
        List<Shadow> trusted = Settings.SHADOWS ? threat.shadows : Collections.emptyList();
        threat.danger = new WaveDanger(threat.wave, threat.chances, trusted);
        revision++;
    }
}
