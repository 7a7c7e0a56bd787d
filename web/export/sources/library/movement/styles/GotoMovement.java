package myrobot;

/** GoTo, through the destinations in order. */
final class GotoMovement implements Movement {
    private Route route;

    @Override
    public void startRound() {
        Vec2[] points = new Vec2[Settings.WAYPOINTS.length];
        for (int index = 0; index < points.length; index++) {
            points[index] = new Vec2(Settings.WAYPOINTS[index][0], Settings.WAYPOINTS[index][1]);
        }
        route = new Route(points);
        // One point is no lap, so the bot stops on it.
        route.loops = Settings.ARRIVAL == Settings.Arrival.FLOW && points.length > 1;
        route.stops = !route.loops;
        route.reverse = Settings.REVERSE;
    }

    @Override
    public Intent decide(MovementContext context) {
        if (Settings.WAYPOINTS.length > 0) return route.follow(context);
        Intent intent = Intent.holdLine(context.motion, 0);
        intent.toldToStay = true;
        return intent;
    }

    @Override
    public void interrupt(Interruption cause) {
        if (cause == Interruption.PINNED) route.restartLeg();
    }
}
