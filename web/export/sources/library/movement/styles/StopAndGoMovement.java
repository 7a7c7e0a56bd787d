package myrobot;

import java.util.SplittableRandom;

/** Dashes round the enemy when its energy shows a shot, and is at rest whenever it aims. */
final class StopAndGoMovement implements Movement {
    private static final int TICKS_TO_BRAKE_AND_BE_SEEN = 6;

    private ShotDetector shots;
    private Circling circling;
    private int dashUntil;

    @Override
    public void startRound() {
        shots = new ShotDetector();
        circling = new Circling();
        dashUntil = 0;
    }

    @Override
    public void observe(MovementContext context, Observation seen) {
        ShotDetector.Shot shot = shots.observe(context.field, seen, context.radar.target());
        if (shot == null) return;
        int ticksToCool = (int) (Physics.heatOfShot(shot.power) / Physics.GUN_COOLING_RATE);
        dashUntil = seen.tick + ticksToCool - TICKS_TO_BRAKE_AND_BE_SEEN;
    }

    @Override
    public Intent decide(MovementContext context, SplittableRandom random) {
        if (context.enemy == null) return Intent.holdLine(context.motion, 0);
        Intent intent = circling.circleEnemy(context);
        // It still squares up to the enemy, so that the dash is sideways from its first tick.
        if (context.tick >= dashUntil) intent.speed = 0;
        return intent;
    }
}
