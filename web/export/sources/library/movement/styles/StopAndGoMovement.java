package myrobot;

/** Dashes round the enemy when its energy shows a shot, and is at rest whenever it aims. */
final class StopAndGoMovement implements Movement {
    private static final int TICKS_TO_BRAKE_AND_BE_SEEN = 6;

    private ShotDetector shots;
    private Circling circling;
    private int dashUntil;
    /** The target, or null. */
    private Scan lastSeen;
    private double expectedEnergy;

    @Override
    public void startRound() {
        shots = new ShotDetector();
        circling = new Circling();
        dashUntil = 0;
        lastSeen = null;
    }

    @Override
    public void observe(MovementContext context, Observation seen) {
        ShotDetector.Shot shot = shots.observe(context.field, seen, context.radar.target);
        double power = Math.max(shot == null ? 0 : shot.power, dropWhileUnseen(context, seen));
        if (power <= 0) return;
        int ticksToCool = (int) (Combat.heatOfShot(power) / context.field.gunCoolingRate);
        dashUntil = seen.tick + Math.max(ticksToCool - TICKS_TO_BRAKE_AND_BE_SEEN, 1);
    }

    @Override
    public Intent decide(MovementContext context) {
        // While it waits it still squares up, so that the dash is sideways from its first tick.
        boolean blind = context.enemy == null;
        Intent intent = blind ? Intent.holdLine(context.motion, 0) : circling.circleEnemy(context);
        intent.waiting = blind || context.tick >= dashUntil;
        if (intent.waiting) intent.speed = 0;
        return intent;
    }

    /** A radar that looks away misses the tick of a shot, so any loss of that size must count. */
    private double dropWhileUnseen(MovementContext context, Observation seen) {
        Scan before = lastSeen;
        // A hit pays the enemy more than the shot cost, which would hide the drop.
        for (BulletEvent event : seen.bulletEvents) {
            boolean hitUs = event.kind == BulletEvent.Kind.HIT_BY_ENEMY;
            if (hitUs && before != null && event.enemy == before.bot) {
                expectedEnergy += Combat.hitReward(event.power);
            }
        }
        Scan scan = seen.ifFresh(context.radar.target);
        if (scan == null) return 0;
        double drop = expectedEnergy - scan.energy;
        lastSeen = scan;
        expectedEnergy = scan.energy;
        if (before == null || before.bot != scan.bot) return 0;
        return before.tick < seen.tick - 1 && drop <= Combat.MAX_FIRE_POWER + 1e-6 ? drop : 0;
    }
}
