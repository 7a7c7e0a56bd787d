package myrobot;

import java.util.Collections;

/** Tells an enemy's shots from the other changes in its energy. */
final class ShotDetector {
    private static final double ROUNDING = 1e-6;
    private static final double IDLING_COST = 0.1;

    /** A shot that nobody saw, known only by what it cost. */
    static final class Shot {
        Vec2 origin;
        int fireTick;
        double power;
    }

    // With EnemyGun
    /**
     * A drop on this tick that may hide a shot: a wall hit, or the enemy's last energy. Or null.
     */
    Shot unclear;
    /** The enemy's speed before that wall hit, or 0. */
    double crashSpeed;
    // End
    private Scan lastScan;
    private double ownEnergy;
    private double ownHeat;
    /** The game drains every bot, because too little has happened. */
    private boolean idling;

    /** Call it on every tick. Null unless the enemy was scanned on this tick and the last. */
    Shot observe(Battlefield field, Observation seen, Scan enemy) {
        Scan before = lastScan;
        Scan scan = seen.ifFresh(enemy);
        lastScan = scan;
        noticeIdling(seen);
        // With EnemyGun
        unclear = null;
        // End
        if (scan == null || before == null || before.bot != scan.bot) return null;

        double drop = before.energy - scan.energy - explainedLoss(seen, scan.bot);
        if (idling) drop -= IDLING_COST;
        boolean hitWall = scan.motion.speed == 0 && Math.abs(before.motion.speed) > 1
                && field.arena.clearance(scan.motion.position) < Physics.HALF_BOT + ROUNDING;
        boolean couldBeAShot = drop >= Physics.MIN_FIRE_POWER - ROUNDING
                && drop <= Combat.MAX_FIRE_POWER + ROUNDING;
        Shot shot = new Shot();
        shot.origin = before.motion.position;
        shot.fireTick = seen.tick - 1;
        shot.power = drop;
        if (couldBeAShot && !hitWall) return shot;
        // With EnemyGun
        if (hitWall || (scan.energy == 0 && drop > ROUNDING)) unclear = shot;
        crashSpeed = hitWall ? Math.abs(before.motion.speed) : 0;
        // End
        return null;
    }

    /** It shows in our own energy, on a tick when nothing else has changed that. */
    private void noticeIdling(Observation seen) {
        OwnState self = seen.self;
        boolean fired = self.gunHeat > ownHeat;
        if (!fired && !self.hitWall && seen.bulletEvents.isEmpty() && seen.collisions.isEmpty()) {
            idling = Math.abs(ownEnergy - self.energy - IDLING_COST) < ROUNDING;
        }
        ownEnergy = self.energy;
        ownHeat = self.gunHeat;
    }

    /** The part of an enemy's loss in this tick that our own events account for. */
    private static double explainedLoss(Observation seen, int enemy) {
        double loss = 0;
        for (BulletEvent event : seen.bulletEvents) {
            if (event.enemy != enemy) continue;
            if (event.kind == BulletEvent.Kind.HIT_ENEMY) loss += Combat.bulletDamage(event.power);
            if (event.kind == BulletEvent.Kind.HIT_BY_ENEMY) loss -= Combat.hitReward(event.power);
        }
        // Classic charges for each bot at fault; Tank Royale once for the pair.
        int rams = Collections.frequency(seen.collisions, enemy);
        return loss + Combat.RAM_DAMAGE * (Game.IS_CLASSIC ? rams : Math.min(rams, 1));
    }
}
