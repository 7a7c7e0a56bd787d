package myrobot;

import java.util.ArrayList;
import java.util.List;

/**
 * Plays paths against a rammer's chase and its shots. It improves a path by trial: it changes the
 * manoeuvre on one stretch, and keeps what costs less.
 */
final class EscapeSearch {
    private static final int LAST = (int) Tuning.RAMMER_HORIZON;
    private static final int TRIES = (int) Tuning.RAMMER_TRIES;
    private static final int MANOEUVRES = PathPredictor.MANOEUVRE_COUNT;
    private static final double BOT_WIDTH = 2 * Physics.HALF_BOT;
    private static final double ROUNDING = 1e-6;

    /** Both bots on one tick of a path. */
    private static final class Tick {
        Pose pose;
        Vec2 enemyFacing;
        double enemySpeed;
        /** Less for a later tick, which is less sure. */
        double weight = 1;
        /** Of the places that the path has passed through so far. */
        double cost;
    }

    private final Battlefield field;
    private final PathPredictor predictor;
    private final Threats threats;
    private final AimRule rule;
    /** Ticks that the enemy is likely to last under our fire. */
    private final double enemyLife;
    /** Ticks until the first shot that is neither in the air nor foreseen. */
    private final int firstShot;
    private final int ticksBetweenShots;
    /** The start comes first. */
    private Tick[] best = new Tick[LAST + 1];
    private double leastCost;

    /** The planned poses are those that were to follow the start. */
    EscapeSearch(Battlefield field, Threats threats, Pose start, List<Pose> planned) {
        this.field = field;
        this.threats = threats;
        predictor = new PathPredictor(field);
        rule = threats.aimRules.best();
        enemyLife = Tuning.RAMMER_LEAST_LIFE
                + Tuning.RAMMER_LIFE_AN_ENERGY * threats.enemyCourse.energy;
        firstShot = Math.max(threats.nextUnforeseenShot() - start.tick, 2);
        ticksBetweenShots = threats.gun.ticksBetweenShots(field);

        best[0] = new Tick();
        best[0].pose = start;
        best[0].enemyFacing = Trigonometry.direction(threats.enemyCourse.motion.heading);
        best[0].enemySpeed = threats.enemyCourse.motion.speed;
        int[] manoeuvres = new int[LAST + 1];
        for (int at = 1; at <= LAST && !planned.isEmpty(); at++) {
            manoeuvres[at] = planned.get(Math.min(at, planned.size()) - 1).manoeuvre;
        }
        leastCost = play(best, manoeuvres, 1, Double.POSITIVE_INFINITY);
    }

    /** The poses after the start, on the best path that it finds. */
    List<Pose> improved() {
        // Each tick has its own trials.
        for (int tried = 0; tried < TRIES; tried++)
            tryChange(best[0].pose.tick % 1000 * TRIES + tried);
        List<Pose> poses = new ArrayList<>();
        for (int at = 1; at <= LAST; at++) poses.add(best[at].pose);
        return poses;
    }

    private void tryChange(int count) {
        // Most trials are of early and short stretches.
        double early = spreadEvenly(count, Math.sqrt(2));
        double brief = spreadEvenly(count, Math.sqrt(3));
        int from = 1 + (int) (early * early * LAST);
        int to = from + (int) (brief * brief * LAST);
        // Some also make a second manoeuvre, from there to the end.
        int second =
                (int) (spreadEvenly(count, Math.PI) * MANOEUVRES / Tuning.RAMMER_SECOND_MANOEUVRES);
        int[] manoeuvres = new int[LAST + 1];
        for (int at = from; at <= LAST; at++) {
            int later = second < MANOEUVRES ? second : best[at].pose.manoeuvre;
            manoeuvres[at] = at <= to ? count % MANOEUVRES : later;
        }
        Tick[] trial = best.clone();
        double cost = play(trial, manoeuvres, from, leastCost);
        if (cost < leastCost - ROUNDING) {
            best = trial;
            leastCost = cost;
        }
    }

    /** From 0 up to 1. Multiples of an irrational number spread evenly, and never repeat. */
    private static double spreadEvenly(int count, double irrational) {
        double multiple = count * irrational;
        return multiple - Math.floor(multiple);
    }

    /**
     * Plays the manoeuvres from that tick on, and returns the cost. It gives up above the limit.
     */
    private double play(Tick[] path, int[] manoeuvres, int from, double limit) {
        for (int at = from; at <= LAST; at++) {
            Tick before = path[at - 1];
            Tick now = new Tick();
            now.pose = predictor.afterManoeuvre(before.pose, manoeuvres[at]);
            chase(before, now);
            now.weight =
                    before.weight * (at < enemyLife ? Tuning.RAMMER_FADE : Tuning.RAMMER_LATE_FADE);
            now.cost = before.cost + now.weight * costOfPlace(now.pose);
            if (now.cost > limit) return now.cost;
            path[at] = now;
        }

        double cost = path[LAST].cost;
        for (Threat threat : threats.inAir) {
            HitSpan span = spanOf(path, threat.wave, new SpanCollector(threat.crossed));
            if (span != null)
                cost += chanceWithin(span, threat) * Combat.bulletDamage(threat.aim.power);
        }
        for (int at = firstShot; at <= LAST && at < enemyLife && cost <= limit;
                at += ticksBetweenShots) {
            cost += chanceOfLaterShot(path, at) * Combat.bulletDamage(threats.gun.lastPower)
                    / (1 + at / Tuning.RAMMER_HALF_WEIGHT_TICKS);
        }
        return cost;
    }

    /** The rammer steers to cut the surfer off, and drives with whichever end is nearer to that. */
    private void chase(Tick before, Tick now) {
        Pose pose = before.pose;
        Vec2 ahead = UnitSteps.towards(pose.enemy, pose.position);
        double lead =
                Numbers.clamp(ahead.cross(pose.facing) * pose.speed * Tuning.RAMMER_LEAD, -1, 1);
        Vec2 course = UnitSteps.rotate(ahead, new Vec2(Math.sqrt(1 - lead * lead), lead));
        double gear = before.enemyFacing.dot(course) < 0 ? -1 : 1;
        double turn = Angles.limited(
                before.enemyFacing.cross(course) * gear, Physics.maxTurn(before.enemySpeed));
        now.enemyFacing = PathPredictor.turnedBy(before.enemyFacing, turn);
        double speed = Game.nextSpeed(before.enemySpeed, gear * Physics.TOP_SPEED);
        Vec2 next = field.floor.clamp(pose.enemy.plus(now.enemyFacing.times(speed)));
        boolean blocked = gapBetween(next, pose.position) <= 0;
        now.enemySpeed = blocked ? 0 : speed;
        now.pose.enemy = blocked ? pose.enemy : next;
    }

    /** Between the bodies of two bots. */
    private static double gapBetween(Vec2 one, Vec2 other) {
        return Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) - BOT_WIDTH;
    }

    private double costOfPlace(Pose pose) {
        double gap = gapBetween(pose.position, pose.enemy);
        double bySide = nearnessOfWall(pose.position.x, field.floor.low.x, field.floor.high.x);
        double byEnd = nearnessOfWall(pose.position.y, field.floor.low.y, field.floor.high.y);
        return Tuning.RAMMER_TOUCH_COST * Math.max(1 - gap / Tuning.RAMMER_TOUCH_GAP, 0)
                + Tuning.RAMMER_NEAR_COST / (pose.enemy.distanceTo(pose.position) + BOT_WIDTH)
                + Tuning.RAMMER_WALL_COST * (bySide + byEnd)
                + Tuning.RAMMER_CORNER_COST * bySide * byEnd;
    }

    /** 1 against a wall, and less further off. */
    private static double nearnessOfWall(double place, double low, double high) {
        return Tuning.RAMMER_WALL_REACH
                / (Tuning.RAMMER_WALL_REACH + Math.min(place - low, high - place));
    }

    /** What the path covers of a wave, with what has been crossed before its start. */
    private static HitSpan spanOf(Tick[] path, Wave wave, SpanCollector crossed) {
        for (int at = Math.max(1, wave.fireTick - path[0].pose.tick); at <= LAST; at++) {
            Pose pose = path[at].pose;
            if (wave.hasPassed(pose.position, pose.tick)) break;
            crossed.add(pose.position, pose.tick);
        }
        return crossed.span();
    }

    private double chanceWithin(HitSpan span, Threat threat) {
        double learned = threat.danger.within(span.low, span.high);
        double byRule = threats.aimRules.chanceWithin(span, threat.ruleAims[rule.ordinal()]);
        return learned + Tuning.RAMMER_RULE_SHARE * (byRule - learned);
    }

    /** The shot will be aimed at this very path, so the surfer can lead the gun astray. */
    private double chanceOfLaterShot(Tick[] path, int at) {
        Pose seen = path[at - 1].pose;
        Vec2 origin = path[at].pose.enemy;
        double speed = Combat.bulletSpeed(threats.gun.lastPower);
        Wave wave = new Wave(seen.tick + 1, origin, speed, seen.position.minus(origin), 1);
        HitSpan span = spanOf(path, wave, new SpanCollector(wave, field));
        if (span == null) return 0;
        double aim = rule.aim(wave, seen.enemy, sightingOf(seen, path[at - 2].pose), field.floor);
        double atRandom = Math.min(span.halfWidth() * wave.speed / Physics.TOP_SPEED, 1);
        double byRule = threats.aimRules.chanceWithin(span, aim);
        return atRandom + Tuning.RAMMER_LATER_RULE_SHARE * (byRule - atRandom);
    }

    private static OwnTrack.Seen sightingOf(Pose pose, Pose before) {
        double gear = pose.speed < 0 ? -1 : 1;
        OwnTrack.Seen seen = new OwnTrack.Seen();
        seen.position = pose.position;
        seen.course = pose.facing.times(gear);
        seen.speed = pose.speed * gear;
        seen.acceleration = (pose.speed - before.speed) * gear;
        seen.turn = pose.drive.turn;
        return seen;
    }
}
