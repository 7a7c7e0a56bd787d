package myrobot;

/** Swings to and fro along the line that it started on. */
final class OscillateMovement implements Movement {
    private Route route;
    private boolean pinned;

    @Override
    public void startRound() {
        route = null;
        pinned = false;
    }

    @Override
    public Intent decide(MovementContext context) {
        if (route == null || pinned) {
            int index = route == null ? 0 : route.index;
            route = swingFrom(context.motion, context.safe);
            route.index = index;
            pinned = false;
        }
        return route.follow(context);
    }

    /** It swings along a new line once it is free. */
    @Override
    public void interrupt(Interruption cause) {
        pinned |= cause == Interruption.PINNED;
    }

    private static Route swingFrom(Motion start, Rect safe) {
        boolean avoids = Avoidance.IS_ON;
        Vec2 home = avoids ? safe.clamp(start.position) : start.position;
        Vec2 ahead = home.project(start.heading, Settings.STRIDE);
        Vec2 behind = home.project(start.heading, -Settings.STRIDE);
        // Facing a wall, the swing would shrink to nothing, so it goes backwards.
        boolean backwards = avoids && overshoot(behind, safe) < overshoot(ahead, safe);
        return new Route(backwards ? behind : ahead, home);
    }

    private static double overshoot(Vec2 end, Rect safe) {
        return end.distanceTo(safe.clamp(end));
    }
}
