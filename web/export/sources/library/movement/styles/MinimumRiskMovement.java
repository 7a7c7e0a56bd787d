package myrobot;

/** Scores a ring of points round the bot, and drives to the one with the least risk. */
final class MinimumRiskMovement extends RandomMovement {
    private static final int RING_POINTS = 24;
    private static final double RING_RADIUS = 140;
    private static final double SLACK = 20;

    /** Null when it needs a new one. */
    private Vec2 destination;

    @Override
    public void startRound() {
        super.startRound();
        destination = null;
    }

    @Override
    public void interrupt(Interruption cause) {
        startRound();
    }

    @Override
    public Intent decide(MovementContext context) {
        if (context.radar.contacts.all().isEmpty()) return super.decide(context);
        // With no safe point on the ring, it makes for the middle.
        Vec2 best = context.safe.centre();
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < RING_POINTS; index++) {
            double heading = Angles.fromDegrees(360.0 / RING_POINTS * index);
            Vec2 point = context.position.project(heading, RING_RADIUS);
            if (!context.safe.contains(point)) continue;
            double risk = riskAt(point, context);
            if (risk < least) {
                best = point;
                least = risk;
            }
        }
        // It changes its mind only for a clear gain, or it would waver between near equals.
        if (destination == null || context.position.distanceTo(destination) <= SLACK
                || least < 0.9 * riskAt(destination, context)) {
            destination = best;
        }
        Intent intent = GoTo.intent(context.motion, destination, Settings.MAX_SPEED, 0.9 * SLACK);
        intent.reverse = Settings.REVERSE;
        intent.smooth = context.position.distanceTo(destination) >= WallSmoothing.LOOKAHEAD;
        return intent;
    }

    /** An enemy with full energy, 100 units away, adds from 1.3 to 5.2. */
    private static double riskAt(Vec2 point, MovementContext context) {
        Vec2 way = UnitSteps.towards(context.position, point);
        double touching = 4 * Physics.HALF_BOT * Physics.HALF_BOT;
        double risk = 0;
        for (Scan enemy : context.radar.contacts.all()) {
            double squaredRange = point.minus(enemy.motion.position).squaredLength();
            Vec2 lineOfFire = UnitSteps.towards(enemy.motion.position, context.position);
            double strength = 0.3 + enemy.energy / Combat.START_ENERGY;
            double nearness = 100 * 100 / Math.max(squaredRange, touching);
            double asItsTarget = isNearest(squaredRange, enemy, context) ? 2 : 1;
            double alongItsFire = 1 + Math.abs(way.dot(lineOfFire));
            risk += strength * nearness * asItsTarget * alongItsFire;
        }
        return risk;
    }

    /** Whether a bot that far from an enemy is nearer to it than any other is. */
    private static boolean isNearest(double squaredRange, Scan enemy, MovementContext context) {
        for (Scan other : context.radar.contacts.all()) {
            double gap = other.motion.position.minus(enemy.motion.position).squaredLength();
            if (other != enemy && gap <= squaredRange) return false;
        }
        return true;
    }
}
