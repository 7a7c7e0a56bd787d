package myrobot;

/** The drive past one point, after wall avoidance. */
class Leg {
    /** Flowing, a bot takes the next point from this far out: about half a turning radius. */
    private static final double FLOW_REACH = 60;

    final MovementContext context;
    final Vec2 destination;
    final double remaining;
    /** It is done this near to its destination. */
    final double reach;

    /** The departure is where the bot was when it took this point. */
    Leg(MovementContext context, Vec2 given, Vec2 departure) {
        this.context = context;
        Vec2 point = Avoidance.apply(context.safe, given, departure);
        // Smoothing never lets a bot reach an unsafe point, so the nearest safe one stands in.
        Vec2 nearestSafe = context.safe.clamp(point);
        double near = Math.max(WallSmoothing.LOOKAHEAD, FLOW_REACH);
        boolean ruledOut = WallSmoothing.LOOKAHEAD > 0 && !nearestSafe.isAt(point);
        if (ruledOut && context.position.distanceTo(nearestSafe) <= near) {
            destination = nearestSafe;
            reach = near;
        } else {
            destination = point;
            // A short leg is still driven for half its length.
            reach = Numbers.clamp(departure.distanceTo(point) / 2, Physics.TOP_SPEED, FLOW_REACH);
        }
        remaining = context.position.distanceTo(destination);
    }

    boolean isDone() {
        return remaining <= reach;
    }

    Intent intent(boolean reverse) {
        return approach(reverse, 0.9 * reach);
    }

    Intent approach(boolean reverse, double slack) {
        Intent intent = GoTo.intent(context.motion, destination, Settings.MAX_SPEED, slack);
        intent.reverse = reverse;
        // The probe would overshoot a near destination, and the bot would never arrive.
        intent.smooth = remaining >= WallSmoothing.LOOKAHEAD || !context.safe.contains(destination);
        return intent;
    }
}
