package myrobot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A beam search, one wave after another, for the path that costs least. It starts from the plan
 * that the surfer had, so it never ends with a worse one.
 */
final class PathSearch implements WavesToShadow {
    /** Counter-clockwise round the enemy, clockwise, and braking. */
    private static final int[] MOVES = {1, -1, 0};

    /** A leg in the making. */
    private static final class Run {
        Pose pose;
        SpanCollector crossed;

        Run copy() {
            Run copy = new Run();
            copy.pose = pose;
            copy.crossed = crossed == null ? null : new SpanCollector(crossed);
            return copy;
        }
    }

    private final PathPredictor predictor;
    private final Pose start;
    /** The poses that were to follow the start. */
    private final List<Pose> planned;
    private final double usualHitCost;
    private final List<WaveOptions> waves = new ArrayList<>();
    /** The best path's branch across each wave. */
    private final Branch[] best;

    PathSearch(PathPredictor predictor, Threats threats, Pose start, List<Pose> planned) {
        this.predictor = predictor;
        this.start = start;
        this.planned = planned;
        usualHitCost = hitCostOf(threats.gun.lastPower);
        chooseWaves(threats);
        extend(waves.get(0), null);
        for (int depth = 1; depth < waves.size(); depth++) {
            for (Branch parent : waves.get(depth - 1).beam((int) Tuning.PATH_BEAM)) {
                extend(waves.get(depth), parent);
            }
        }
        best = new Branch[waves.size()];
        best[best.length - 1] = WaveOptions.cheapest(waves.get(best.length - 1).branches);
        for (int depth = best.length - 1; depth > 0; depth--) best[depth - 1] = best[depth].parent;
    }

    List<Pose> bestPoses() {
        return posesOf(best[best.length - 1]);
    }

    @Override
    public double worth(Wave shot, double heading) {
        OwnBullet bullet = new OwnBullet(shot.fireTick, shot.origin, heading, shot.speed);
        double saved = 0;
        for (int index = 0; index < best.length && waves.get(index).threat != null; index++) {
            List<Shadow> shadows = new ArrayList<>();
            bullet.castShadows(waves.get(index).threat.wave, shadows);
            if (!shadows.isEmpty()) saved += waves.get(index).savedBy(shadows, best[index]);
        }
        return saved;
    }

    /** A hit costs its victim the damage, and pays its owner back. */
    private static double hitCostOf(double power) {
        return Combat.bulletDamage(power) + Combat.hitReward(power);
    }

    private void chooseWaves(Threats threats) {
        for (Threat threat : threats.inAir) {
            if (isOver(threat, start)) continue;
            double hitCost = hitCostOf(threat.aim.power)
                    * (threat.foreseen ? Tuning.PATH_FORESEEN_WEIGHT : 1);
            double ticks = Math.max(threat.ticksUntil(start), 0);
            waves.add(
                    new WaveOptions(threat, hitCost / (1 + ticks / Tuning.PATH_HALF_WEIGHT_TICKS)));
        }
        waves.sort(Comparator.comparingDouble(options -> options.threat.ticksUntil(start)));
        int most = Settings.PATH_SEARCH ? (int) Tuning.PATH_WAVES : 2;
        while (waves.size() > most) waves.remove(most);
        if (waves.isEmpty()) waves.add(new WaveOptions(null, 0));
    }

    /** Legs that begin with the same move share the ticks up to their switch. */
    private void extend(WaveOptions options, Branch parent) {
        Threat threat = options.threat;
        Run from = new Run();
        from.pose = parent == null ? start : parent.end;
        from.crossed = threat == null ? null : new SpanCollector(threat.crossed);
        int ticks = threat == null ? (int) Tuning.PATH_IDLE_TICKS
                                   : (int) threat.ticksUntil(from.pose) + 2;
        // A fast wave can touch the body before the slow one in front of it has passed.
        if (parent != null && ticks < 5) {
            for (Pose pose : posesOf(parent)) from.crossed.add(pose.position, pose.tick);
        }

        boolean switches = Settings.PATH_SEARCH && threat != null;
        if (switches && !planned.isEmpty() && (parent == null || parent.asPlanned)) {
            Branch branch = new Branch(parent, 0, 0, 0);
            branch.asPlanned = true;
            finish(options, branch, from.copy());
        }
        int changes = (int) Tuning.PATH_SWITCHES;
        int stride = Math.max(1, (ticks + changes / 2) / changes);
        // On the last of several waves only the place matters, and stopping reaches every place.
        boolean onlyStops = parent != null && options == waves.get(waves.size() - 1);
        for (int first : MOVES) {
            if (first == 0 && threat == null) continue;
            Run run = from.copy();
            for (int played = 0; !isOver(threat, run.pose); played++) {
                boolean forks = switches && played > 0 && played % stride == 0;
                for (int second : MOVES) {
                    if (forks && second != first && (second == 0 || !onlyStops)) {
                        Branch fork = new Branch(parent, first, second, run.pose.tick);
                        finish(options, fork, run.copy());
                    }
                }
                play(threat, run, first);
            }
            finish(options, new Branch(parent, first, first, 0), run);
        }
    }

    private int moveOf(Branch branch, int tick) {
        if (branch.asPlanned) {
            return planned.get(Math.min(tick - start.tick, planned.size() - 1)).move;
        }
        return tick < branch.switchTick ? branch.firstMove : branch.secondMove;
    }

    private boolean isOver(Threat threat, Pose pose) {
        if (threat == null) return pose.tick >= start.tick + (int) Tuning.PATH_IDLE_TICKS;
        if (Settings.EXACT_CONTACT) return threat.wave.hasPassed(pose.position, pose.tick + 1);
        return threat.wave.reaches(pose.position, pose.tick) && pose.tick >= threat.wave.fireTick;
    }

    private void play(Threat threat, Run run, int move) {
        Pose pose = predictor.next(run.pose, move);
        run.pose = pose;
        if (threat != null && Settings.EXACT_CONTACT) run.crossed.add(pose.position, pose.tick);
    }

    private static void stay(Run run) {
        run.pose = run.pose.aTickLater();
        if (Settings.EXACT_CONTACT) run.crossed.add(run.pose.position, run.pose.tick);
    }

    private void finish(WaveOptions options, Branch branch, Run run) {
        Threat threat = options.threat;
        // A bot at rest still turns, but after the last wave only its place matters.
        boolean comesToRest = options == waves.get(waves.size() - 1) && threat != null
                && !branch.asPlanned && branch.secondMove == 0;
        while (!isOver(threat, run.pose)) {
            if (comesToRest && run.pose.speed == 0) stay(run);
            else play(threat, run, moveOf(branch, run.pose.tick));
        }
        branch.end = run.pose;
        if (threat != null) {
            branch.span = Settings.EXACT_CONTACT ? run.crossed.span() : roughSpan(threat, run.pose);
        }
        HitSpan span = branch.span;
        branch.chance = span == null ? 0 : threat.danger.within(span.low, span.high);
        // Being near makes every later wave harder to dodge.
        double range = Math.max(run.pose.position.distanceTo(run.pose.enemy), Physics.HALF_BOT);
        double nearness = Math.max(Settings.DISTANCE / range - 1, 0);
        branch.cost = (branch.parent == null ? 0 : branch.parent.cost)
                + options.hitCost * branch.chance + usualHitCost * Settings.CLOSING_COST * nearness;
        options.branches.add(branch);
    }

    /** The textbook's contact: a bot's width, where the wave meets its centre. */
    private static HitSpan roughSpan(Threat threat, Pose pose) {
        double middle = threat.wave.offsetOf(pose.position);
        double range = Math.max(threat.wave.origin.distanceTo(pose.position), Physics.HALF_BOT);
        return new HitSpan(middle - Physics.HALF_BOT / range, middle + Physics.HALF_BOT / range);
    }

    /** The poses after the start, up to the end of that branch. */
    private List<Pose> posesOf(Branch branch) {
        List<Pose> poses = branch.parent == null ? new ArrayList<>() : posesOf(branch.parent);
        Pose pose = branch.parent == null ? start : branch.parent.end;
        while (pose.tick < branch.end.tick) {
            pose = predictor.next(pose, moveOf(branch, pose.tick));
            poses.add(pose);
        }
        return poses;
    }
}
