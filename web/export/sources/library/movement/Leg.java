package myrobot;

/** The drive to one point, after wall avoidance. */
final class Leg {
    /** Flowing, a bot takes the next point from this far out: about half a turning radius. */
    private static final double FLOW_REACH = 60;
    /** Within this of its point, a bot only creeps along its line, since turning would spin it. */
    private static final double STOP_REACH = 1;

    private final MovementContext context;
    private final boolean stops;
    private final Vec2 destination;
    private final double reach;
    private final double remaining;

    /** The departure is where the bot was when it took this point. */
    Leg(MovementContext context, Vec2 given, Vec2 departure, boolean stops) {
        this.context = context;
        this.stops = stops;
        Vec2 point = avoidWalls(context.safe, given, departure);
        // Smoothing never lets a bot reach an unsafe point, so the nearest safe one stands in.
        Vec2 nearestSafe = context.safe.clamp(point);
        double near = Math.max(Settings.LOOKAHEAD, FLOW_REACH);
        if (Settings.SMOOTHING != Settings.Smoothing.NONE && !nearestSafe.isAt(point)
                && context.position.distanceTo(nearestSafe) <= near) {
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
        if (!stops) return remaining <= reach;
        return isThere() && Math.abs(context.motion.speed) <= 2;
    }

    boolean isThere() {
        return remaining <= STOP_REACH;
    }

    Intent intent(boolean reverse) {
        Intent intent = isThere() ? creep(reverse) : approach(reverse);
        intent.destination = destination;
        return intent;
    }

    private Intent approach(boolean reverse) {
        Intent intent = GoTo.intent(context.motion, destination, stops ? 0 : 0.9 * reach);
        intent.reverse = reverse;
        // The probe would overshoot a near destination, and the bot would never arrive.
        intent.smooth = remaining >= Settings.LOOKAHEAD || !context.safe.contains(destination);
        return intent;
    }

    private Intent creep(boolean reverse) {
        Motion motion = context.motion;
        double ahead = destination.minus(motion.position).dot(Vec2.direction(motion.heading));
        // Stop before changing direction: Tank Royale answers any reversal with a lurch.
        boolean wrongWay = ahead * motion.speed < 0 || (ahead < 0 && !reverse);
        boolean wait = Math.abs(ahead) < 1e-6 || wrongWay;
        double speed = Numbers.clamp(ahead, -Settings.MAX_SPEED, Settings.MAX_SPEED);
        return Intent.holdLine(motion, wait ? 0 : speed);
    }

    /** A given point cannot be drawn again, so REROLL clamps it. */
    private static Vec2 avoidWalls(Rect safe, Vec2 point, Vec2 bot) {
        if (Settings.AVOIDANCE == Settings.Avoidance.NONE || safe.contains(point)) return point;
        if (Settings.AVOIDANCE != Settings.Avoidance.PROJECT) return safe.clamp(point);
        // Pull it back along the line from the bot, or from the centre if the bot is outside too.
        Vec2 from = safe.contains(bot) ? bot : safe.centre();
        Vec2 line = point.minus(from);
        Vec2 allowed = safe.clamp(point).minus(from);
        double shareX = line.x == 0 ? 1 : allowed.x / line.x;
        double shareY = line.y == 0 ? 1 : allowed.y / line.y;
        return safe.clamp(from.plus(line.times(Math.min(shareX, shareY))));
    }
}
