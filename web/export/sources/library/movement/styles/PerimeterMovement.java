package myrobot;

/** Drives from corner to corner of the safe rectangle, clockwise, and turns on the spot. */
final class PerimeterMovement implements Movement {
    private Route route;

    @Override
    public void startRound() {
        route = null;
    }

    @Override
    public Intent decide(MovementContext context) {
        if (route == null) route = fromNearest(Corners.of(context.safe), context.position);
        Intent intent = route.follow(context);
        intent.pivot = true;
        return intent;
    }

    /** This corner may be out of reach. */
    @Override
    public void interrupt(Interruption cause) {
        if (cause != Interruption.COLLISION && route != null) route.index++;
    }

    private static Route fromNearest(Vec2[] corners, Vec2 position) {
        Route route = new Route(corners);
        route.reverse = false;
        for (int index = 1; index < corners.length; index++) {
            double nearest = position.distanceTo(corners[route.index]);
            if (position.distanceTo(corners[index]) < nearest) route.index = index;
        }
        return route;
    }
}
