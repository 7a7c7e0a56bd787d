package myrobot;

/** A leg that ends at rest, right on its point. */
final class StoppingLeg extends Leg {
    /** Within this of its point, a bot only creeps along its line, since turning would spin it. */
    private static final double STOP_REACH = 1;

    StoppingLeg(MovementContext context, Vec2 given, Vec2 departure) {
        super(context, given, departure);
    }

    @Override
    boolean isDone() {
        return isThere() && Math.abs(context.motion.speed) <= 2;
    }

    boolean isThere() {
        return remaining <= STOP_REACH;
    }

    @Override
    Intent intent(boolean reverse) {
        if (!isThere()) return approach(reverse, 0);
        Motion motion = context.motion;
        double ahead =
                destination.minus(motion.position).dot(Trigonometry.direction(motion.heading));
        // Stop before changing direction: Tank Royale answers any reversal with a lurch.
        boolean wrongWay = ahead * motion.speed < 0 || (ahead < 0 && !reverse);
        boolean wait = Math.abs(ahead) < 1e-6 || wrongWay;
        double speed = Numbers.clamp(ahead, -Settings.MAX_SPEED, Settings.MAX_SPEED);
        Intent intent = Intent.holdLine(motion, wait ? 0 : speed);
        intent.destination = destination;
        return intent;
    }
}
