package myrobot;

/** GoTo: the drive to one point, after wall avoidance. */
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
        if (Settings.SMOOTHING != Settings.Smoothing.NONE
                && !nearestSafe.isAt(point)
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
        return remaining <= STOP_REACH && Math.abs(context.motion.speed) <= 2;
    }

    Intent intent(boolean reverse) {
        return remaining <= STOP_REACH ? creep(reverse) : approach(reverse);
    }

    private Intent approach(boolean reverse) {
        double travel = context.position.bearingTo(destination);
        double canStop = stops ? arrivalSpeed() : Physics.TOP_SPEED;
        double canTurn = corneringSpeed(travel - context.motion.heading, stops ? 0 : 0.9 * reach);
        Intent intent = new Intent(travel, Math.min(Settings.MAX_SPEED, Math.min(canStop, canTurn)));
        intent.reverse = reverse;
        // The probe would overshoot a near destination, and the bot would never arrive.
        intent.smooth = remaining >= Settings.LOOKAHEAD || !context.safe.contains(destination);
        return intent;
    }

    private Intent creep(boolean reverse) {
        Motion motion = context.motion;
        double ahead = destination.minus(motion.position).dot(Vec2.direction(motion.heading));
        // Stop before changing direction: Tank Royale answers any reversal with a lurch.
        boolean wait = Math.abs(ahead) < 1e-6 || ahead * motion.speed < 0 || (ahead < 0 && !reverse);
        double speed = Numbers.clamp(ahead, -Settings.MAX_SPEED, Settings.MAX_SPEED);
        return Intent.holdLine(motion, wait ? 0 : speed);
    }

    /** The highest speed from which braking by 2 a tick ends exactly on the destination. */
    private double arrivalSpeed() {
        if (remaining >= 8 + 6 + 4 + 2) return Physics.TOP_SPEED;
        double ticks = Math.max(1, Math.ceil((Math.sqrt(4 * remaining + 1) - 1) / 2));
        return 2 * (ticks - 1) + (remaining - ticks * (ticks - 1)) / ticks;
    }

    /** The highest speed whose turning circle still passes within the slack of the destination. */
    private double corneringSpeed(double bearingOffset, double slack) {
        if (remaining > 2 * Physics.turningRadius(Physics.TOP_SPEED)) return Physics.TOP_SPEED;
        double sideways = remaining * Math.abs(Vec2.direction(bearingOffset).y) - slack;
        if (sideways <= 0) return Physics.TOP_SPEED;
        double radius = (remaining * remaining - slack * slack) / (2 * sideways);
        // radius = speed / (10 - 0.75 * speed degrees), solved for the speed.
        double unitsADegree = radius * Angles.fromDegrees(1);
        return 10 * unitsADegree / (1 + 0.75 * unitsADegree);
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
