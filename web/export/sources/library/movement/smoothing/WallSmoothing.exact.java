package myrobot;

/**
 * Turns a heading until the point ahead along it is safe. A side of 1 turns counter-clockwise, -1
 * clockwise, and 0 whichever way is the smaller turn.
 */
final class WallSmoothing {
    /** A probe that ends on an edge must not be ruled out by rounding. */
    private static final double ROUNDING = 1e-9;

    static final class Result {
        final double heading;
        /** False when no heading was. */
        final boolean legal;

        Result(double heading, boolean legal) {
            this.heading = heading;
            this.legal = legal;
        }
    }

    private final Vec2 position;
    private final Rect safe;
    private final double lookahead;

    WallSmoothing(Vec2 position, Rect safe, double lookahead) {
        this.position = position;
        this.safe = safe;
        this.lookahead = lookahead;
    }

    /** The textbook's loop. With no legal heading it keeps the desired one. */
    Result stepwise(double desired, int side, double step) {
        int fullCircle = (int) Math.ceil(Angles.FULL_TURN / step - ROUNDING);
        for (int tries = 0; tries < fullCircle; tries++) {
            int byTurns = tries % 2 == 1 ? (tries + 1) / 2 : -tries / 2; // 0, 1, -1, 2, -2
            double heading = desired + step * (side == 0 ? byTurns : side * tries);
            if (wallCrossed(heading) < 0) return new Result(heading, true);
        }
        return new Result(desired, false);
    }

    /** That loop's limit as its step goes to 0. With no legal heading it makes for safety. */
    Result exact(double desired, int side) {
        int first = side == 0 ? 1 : side;
        double turn = leastLegalTurn(desired, first);
        if (turn == 0) return new Result(desired, true);
        if (Double.isInfinite(turn)) {
            // Inside already, it is the probe that is too long for the rectangle.
            boolean inside = safe.contains(position);
            return new Result(inside ? desired : position.bearingTo(safe.clamp(position)), false);
        }
        double other = side == 0 ? leastLegalTurn(desired, -1) : turn;
        return new Result(other < turn - 1e-12 ? desired - other : desired + turn * first, true);
    }

    /**
     * Each wall rules out an arc of headings round its outward one. This hops from the end of one
     * arc to the end of the next, and gives the whole turn: infinite if it goes all the way round.
     */
    private double leastLegalTurn(double desired, int side) {
        double turned = 0;
        for (int hops = 0; hops <= 4; hops++) {
            double heading = desired + turned * side;
            int wall = wallCrossed(heading);
            if (wall < 0) return turned;
            double cosine = Numbers.clamp(roomTo(wall, position) / lookahead, -1, 1);
            double intoArc = Angles.turnBetween(Angles.QUARTER_TURN * wall, heading) * side;
            turned = turned + StrictMath.acos(cosine) - intoArc;
        }
        return Double.POSITIVE_INFINITY;
    }

    /** The first side that the probe's tip lies beyond, or -1 if the heading is legal. */
    private int wallCrossed(double heading) {
        Vec2 tip = position.project(heading, lookahead);
        for (int wall = 0; wall < 4; wall++) {
            if (roomTo(wall, tip) < -ROUNDING) return wall;
        }
        return -1;
    }

    /** Walls are numbered by their quarter turns from east. */
    private double roomTo(int wall, Vec2 point) {
        if (wall == 0) return safe.high.x - point.x;
        if (wall == 1) return safe.high.y - point.y;
        return wall == 2 ? point.x - safe.low.x : point.y - safe.low.y;
    }
}
