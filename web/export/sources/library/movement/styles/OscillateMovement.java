package myrobot;

import java.util.SplittableRandom;

/** Swings to and fro along the line that it started on. */
final class OscillateMovement implements Movement {
    private Route route;

    @Override
    public void startRound() {
        route = null;
    }

    @Override
    public Intent decide(MovementContext context, SplittableRandom random) {
        if (route == null) route = swingFrom(context.motion, context.safe);
        return route.follow(context);
    }

    private static Route swingFrom(Motion start, Rect safe) {
        boolean avoids = Settings.AVOIDANCE != Settings.Avoidance.NONE;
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
