package myrobot;

import java.util.Collections;
import java.util.List;

/** The champion's wave surfing. It searches for a path, and holds to it until there is news. */
final class ChampionMovement extends RandomMovement {
    private final Threats threats = new Threats();
    private List<Pose> plan;
    // What the plan was chosen from.
    private int planTick;
    private int planRevision;
    private PathPredictor predictor;
    /** From a rammer, by manoeuvres in place of moves. */
    private boolean planEscapes;

    @Override
    public void startRound() {
        super.startRound();
        threats.startRound();
        plan = Collections.emptyList();
    }

    @Override
    public void observe(MovementContext context, Observation seen) {
        // With Shield
        threats.learns = !context.shielded;
        // End
        threats.observe(context.field, seen, context.radar.target);
        context.escaping = Settings.EVADE_RAMMERS && context.enemy != null
                && threats.enemyCourse.isRamming(context.position.distanceTo(context.enemy));
    }

    @Override
    public Intent decide(MovementContext context) {
        if (context.enemy == null) return super.decide(context);
        if (!planHolds(context)) {
            boolean escapes = context.escaping;
            List<Pose> before =
                    escapes == planEscapes ? plannedAfter(context.tick) : Collections.emptyList();
            predictor = new PathPredictor(context.field);
            plan = escapes
                    ? new EscapeSearch(context.field, threats, poseNow(context), before).improved()
                    : new PathSearch(predictor, threats, poseNow(context), before).bestPoses();
            planEscapes = escapes;
            planTick = context.tick;
            planRevision = threats.revision;
        }
        Drive drive = plannedAfter(context.tick).get(0).drive;
        Intent intent = Intent.holdLine(context.motion, drive.speed);
        intent.travel += drive.turn;
        return intent;
    }

    /** For a shot that is aimed on this tick. Null unless it makes use of shadows. */
    WavesToShadow wavesToShadow(int tick) {
        // The surfer learns of the shot two ticks from now, and keeps to its plan until then.
        List<Pose> ahead = plannedAfter(tick);
        if (ahead.size() < 2 || planEscapes || !Settings.SHADOWS) return null;
        return new PathSearch(predictor, threats, ahead.get(1), ahead.subList(2, ahead.size()));
    }

    private List<Pose> plannedAfter(int tick) {
        if (tick < planTick) return Collections.emptyList();
        return plan.subList(Math.min(tick - planTick, plan.size()), plan.size());
    }

    private Pose poseNow(MovementContext context) {
        List<Pose> ahead = plannedAfter(context.tick - 1);
        Pose pose = new Pose();
        pose.tick = context.tick;
        pose.position = context.position;
        pose.facing = Trigonometry.direction(context.motion.heading);
        pose.speed = context.motion.speed;
        pose.side = ahead.isEmpty() ? 1 : ahead.get(0).side;
        pose.enemy = context.enemy;
        pose.stunned = context.self.rammed && Game.IS_CLASSIC;
        return pose;
    }

    private boolean planHolds(MovementContext context) {
        List<Pose> ahead = plannedAfter(context.tick - 1);
        if (ahead.size() < 2 || planRevision != threats.revision) return false;
        if (planEscapes != context.escaping) return false;
        if (planEscapes && context.tick >= planTick + Tuning.RAMMER_PLAN_TICKS) return false;
        Pose expected = ahead.get(0);
        double range = context.position.distanceTo(context.enemy);
        return expected.position.distanceTo(context.position) < 0.01
                && expected.enemy.distanceTo(context.enemy) < Tuning.PATH_MOST_DRIFT * range;
    }
}
