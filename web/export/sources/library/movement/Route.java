package myrobot;

/** A list of points, and how far the bot has got along it. */
final class Route {
    private final Vec2[] points;
    boolean stops = true;
    boolean loops = true;
    boolean reverse = true;
    int index;

    /** Where the bot was when it took this point, or null at the start. */
    private Vec2 departure;

    Route(Vec2... points) {
        this.points = points;
    }

    /** After a detour, the leg starts from wherever the bot is. */
    void restartLeg() {
        departure = null;
    }

    Intent follow(MovementContext context) {
        int first = index % points.length;
        Vec2 firstDeparture = departure == null ? context.position : departure;
        for (int taken = 0; taken < points.length; taken++) {
            index = (first + taken) % points.length;
            departure = taken == 0 ? firstDeparture : context.position;
            StoppingLeg stop = new StoppingLeg(context, points[index], departure);
            Leg leg = stops ? stop : new Leg(context, points[index], departure);
            if (!leg.isDone() || (!loops && index == points.length - 1)) {
                Intent intent = leg.intent(reverse);
                intent.toldToStay = !loops && stop.isThere();
                return intent;
            }
        }
        // Every point is within reach, so there is nothing to lap: settle on one.
        index = first;
        departure = firstDeparture;
        return new StoppingLeg(context, points[index], departure).intent(reverse);
    }
}
