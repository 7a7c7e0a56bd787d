package myrobot;

import java.util.ArrayList;
import java.util.List;

/**
 * Bullet shielding: it stands still, which makes the enemy's aim easy to tell, and shoots the
 * enemy's bullets down. It steps aside from one that it misses. For classic duels only.
 */
final class Shield {
    private static final double ROUNDING = 1e-12;
    private static final double MOST_GUN_TURN = Angles.fromDegrees(20);
    /** The body turns little on the tick of an aim, which leaves the gun its reach. */
    private static final double TURN_WHILE_AIMING = Angles.fromDegrees(4);

    /** A shot that is aimed on one tick and fired on the next. */
    private static final class PlannedAnswer {
        ShieldWave wave;
        double expected;
        /** It fires from so far out of the bullet's line, and then steps back. */
        double step;
        Interception shot;
    }

    /** What it asks of this tick. Null while the surfer and the gun have the bot. */
    Orders orders;
    /** False while the bot's own gun may fire. */
    boolean hasGun;

    private final Battlefield field;
    private final ShieldTrial trial = new ShieldTrial();
    private final ShieldWaves waves = new ShieldWaves();
    private PlannedAnswer planned;
    /** The surfer has the bot until it is safe to stand again. */
    private boolean away;
    private int tick;
    private OwnState self;

    Shield(Battlefield field) {
        this.field = field;
    }

    void startRound() {
        trial.startRound();
        waves.startRound();
        away = false;
        planned = null;
    }

    void observe(Observation seen, Scan target) {
        if (field.bots != 2) return;
        trial.observe(seen);
        PlannedAnswer due = planned;
        planned = null;
        orders = null;
        hasGun = false;
        if (!trial.shields()) return;
        tick = seen.tick;
        self = seen.self;
        waves.observe(field, seen, target, trial);
        if (waves.enemy != null) {
            away = !canStand() || (away && sidestep(false).risk > Tuning.SHIELD_MOST_RISK);
        }
        if (away && !trial.hasProvedItself()) trial.leaveRound();
        if (away || !trial.shields()) return;
        orders = new Orders();
        orders.drive = new Drive(0, 0);
        hasGun = true;
        if (waves.enemy != null) decide(due);
    }

    /** Something else had the tracks, so the surfer has the rest of the round. */
    void interrupt() {
        if (orders != null) trial.leaveRound();
    }

    private boolean canStand() {
        Motion enemy = waves.enemy.motion;
        Vec2 toBot = self.motion.position.minus(enemy.position);
        double range = Math.max(toBot.length(), 1);
        double towards = Trigonometry.direction(enemy.heading).dot(toBot);
        double approach = Math.max(enemy.speed * towards / range, 0);
        double leastRange = away ? Tuning.SHIELD_RETURN_RANGE : Tuning.SHIELD_LEAST_RANGE;
        boolean hasRoom = range - approach * Tuning.SHIELD_WARNING_TICKS > leastRange;
        boolean leads = self.energy > waves.enemy.energy + 1;
        // Against a wall it could not step out of a bullet's line.
        double step = Tuning.SHIELD_STEPS[Tuning.SHIELD_STEPS.length - 1];
        boolean canStep = field.arena.clearance(self.motion.position) > Physics.HALF_BOT + step;
        return hasRoom && canStep
                && (leads || -waves.gun.ticksUntilCool() < Tuning.SHIELD_LONGEST_SILENCE)
                && self.energy * waves.usualPower > waves.enemy.energy * Tuning.SHIELD_USUAL_POWER;
    }

    /** The enemy's next bullet could still be met after a shot of the bot's own. */
    private boolean canSpareGun() {
        double range = self.motion.position.distanceTo(waves.enemy.motion.position);
        double flight = range / Combat.bulletSpeed(waves.gun.lastPower);
        boolean hasTime = -waves.gun.ticksUntilCool() > Tuning.SHIELD_PATIENCE
                || (trial.enemyHasScored() && flight > Tuning.SHIELD_SPARE_FLIGHT);
        return hasTime && self.energy > waves.enemy.energy + Tuning.SHIELD_ENERGY_LEAD;
    }

    private Sidestep sidestep(boolean onlyLoose) {
        List<ExpectedBullet> bullets = new ArrayList<>();
        for (ShieldWave wave : waves.inAir) {
            if (onlyLoose && !wave.loose) continue;
            ExpectedBullet straight = new ExpectedBullet(wave.shot, waves.headingOf(wave));
            bullets.add(straight);
            if (!ShieldWave.drives(wave.target)) continue;
            // A gun that saw the bot drive may have aimed ahead of it.
            double across = straight.forward.cross(Trigonometry.direction(wave.target.heading));
            double lead = across * wave.target.speed / straight.speed;
            bullets.add(new ExpectedBullet(wave.shot, waves.headingOf(wave) + lead));
        }
        return Sidestep.plan(self.motion, tick, field.floor, bullets);
    }

    private boolean needsAnswer(ShieldWave wave) {
        if (wave.loose || wave.answer != null) return false;
        ExpectedBullet bullet = new ExpectedBullet(wave.shot, waves.headingOf(wave));
        return bullet.passes(self.motion.position) < Combat.HALF_DIAGONAL + Tuning.SHIELD_CLEARANCE;
    }

    /** A bullet is left to the tracks if the gun cannot be ready for it. */
    private void giveUpLateWaves() {
        double cooling = field.gunCoolingRate;
        double reload = Math.ceil(Combat.heatOfShot(Physics.MIN_FIRE_POWER) / cooling);
        double wait =
                orders.firePower > 0 ? reload : Math.max(Math.ceil(self.gunHeat / cooling), 1);
        for (ShieldWave wave : waves.inAir) {
            if (!needsAnswer(wave)) continue;
            double range = wave.shot.origin.distanceTo(self.motion.position) - Combat.HALF_DIAGONAL;
            double left = range / Combat.bulletSpeed(wave.shot.power) - (tick - wave.shot.fireTick);
            wave.loose = left < wait + 1;
            if (!wave.loose) wait += reload;
        }
    }

    /** The least step and power that leave room for the enemy's usual error, or else the most. */
    private PlannedAnswer planAnswer(ShieldWave wave, double turn) {
        double expected = waves.headingOf(wave);
        ExpectedBullet bullet = new ExpectedBullet(wave.shot, expected);
        double wanted =
                Math.max(waves.aim.error * Tuning.SHIELD_ERROR_MARGIN, Tuning.SHIELD_LEAST_LEEWAY);
        double affordable = wave.shot.power * self.energy / (waves.enemy.energy + 1) / 2;
        PlannedAnswer best = null;
        for (double size : Tuning.SHIELD_STEPS) {
            for (double power : Tuning.SHIELD_POWERS) {
                if (power > Math.max(affordable, Physics.MIN_FIRE_POWER) || power >= self.energy)
                    break;
                for (double step : new double[] {size, -size}) {
                    Vec2 from = Game.predict(self.motion, new Drive(step, turn)).position;
                    Interception shot = Interception.of(bullet, from, tick + 1, power);
                    if (shot == null || shot.leeway <= ROUNDING) continue;
                    double swing = Math.abs(Angles.turnBetween(self.gunHeading, shot.heading));
                    if (swing >= MOST_GUN_TURN - Math.abs(turn)) continue;
                    if (best != null && shot.leeway <= best.shot.leeway * 1.01) continue;
                    best = new PlannedAnswer();
                    best.wave = wave;
                    best.expected = expected;
                    best.step = step;
                    best.shot = shot;
                }
                if (best != null && best.shot.leeway >= wanted) return best;
            }
        }
        return best;
    }

    private void decide(PlannedAnswer due) {
        if (due != null && waves.inAir.contains(due.wave) && self.gunHeat == 0) {
            due.wave.answer = due.shot;
            due.wave.answered = due.expected;
            orders.firePower = due.shot.power;
        }
        giveUpLateWaves();
        ShieldWave next = null;
        for (ShieldWave wave : waves.inAir) {
            if (next == null && needsAnswer(wave)) next = wave;
        }

        if (ShieldWave.drives(self.motion) || sidestep(true).ticks > 0) {
            orders.drive = new Drive(sidestep(false).speed, 0);
        } else if (due != null && due.step != 0) {
            orders.drive = new Drive(-due.step, 0);
        } else {
            stand(next);
        }
        Vec2 watched = next == null ? waves.enemy.motion.position : next.shot.origin;
        double aim =
                planned == null ? self.motion.position.bearingTo(watched) : planned.shot.heading;
        orders.gunTurn = Angles.turnBetween(self.gunHeading, aim);
        hasGun = next != null || orders.firePower > 0 || !canSpareGun();
    }

    /** Side on to the enemy, either way round, it can leave a bullet's line soonest. */
    private void stand(ShieldWave next) {
        Motion motion = self.motion;
        double across =
                motion.position.bearingTo(waves.enemy.motion.position) + Angles.QUARTER_TURN;
        double turn = Angles.shortest(Angles.turnBetween(motion.heading, across) * 2) * 0.5;
        turn = Angles.limited(turn, Physics.maxTurn(motion.speed));
        if (next != null && orders.firePower == 0 && self.gunHeat <= field.gunCoolingRate) {
            turn = Angles.limited(turn, TURN_WHILE_AIMING);
            planned = planAnswer(next, turn);
        }
        orders.drive = new Drive(planned == null ? 0 : planned.step, turn);
    }
}
