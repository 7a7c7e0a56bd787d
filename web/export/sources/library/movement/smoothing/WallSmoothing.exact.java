package myrobot;

/**
 * Turns a heading until the point ahead along it is safe. A side of 1 turns counter-clockwise, -1
 * clockwise, and 0 whichever way is the smaller turn.
 */
final class WallSmoothing {
    static final double LOOKAHEAD = Settings.LOOKAHEAD;
    /** A probe that ends on an edge must not be ruled out by rounding. */
    private static final double ROUNDING = 1e-9;

    /** The least turn that does it. With no legal heading it makes for safety. */
    static double smooth(MovementContext bot, double desired, int side) {
        int first = side == 0 ? 1 : side;
        double turn = leastLegalTurn(bot, desired, first);
        if (turn == 0) return desired;
        if (Double.isInfinite(turn)) {
            // Inside already, it is the probe that is too long for the rectangle.
            if (bot.safe.contains(bot.position)) return desired;
            return bot.position.bearingTo(bot.safe.clamp(bot.position));
        }
        double other = side == 0 ? leastLegalTurn(bot, desired, -1) : turn;
        return other < turn - 1e-12 ? desired - other : desired + turn * first;
    }

    static boolean isLegal(MovementContext bot, double heading) {
        return wallCrossed(bot, heading) < 0;
    }

    /**
     * Each wall rules out an arc of headings round its outward one. This hops from the end of one
     * arc to the end of the next, and gives the whole turn: infinite if it goes all the way round.
     */
    private static double leastLegalTurn(MovementContext bot, double desired, int side) {
        double turned = 0;
        for (int hops = 0; hops <= 4; hops++) {
            double heading = desired + turned * side;
            int wall = wallCrossed(bot, heading);
            if (wall < 0) return turned;
            double cosine = Numbers.clamp(roomTo(wall, bot.position, bot.safe) / LOOKAHEAD, -1, 1);
            double intoArc = Angles.turnBetween(Angles.QUARTER_TURN * wall, heading) * side;
            turned = turned + StrictMath.acos(cosine) - intoArc;
        }
        return Double.POSITIVE_INFINITY;
    }

    /** The first side that the probe's tip lies beyond, or -1 if the heading is legal. */
    private static int wallCrossed(MovementContext bot, double heading) {
        Vec2 tip = bot.position.project(heading, LOOKAHEAD);
        for (int wall = 0; wall < 4; wall++) {
            if (roomTo(wall, tip, bot.safe) < -ROUNDING) return wall;
        }
        return -1;
    }

    /** Walls are numbered by their quarter turns from east. */
    private static double roomTo(int wall, Vec2 point, Rect safe) {
        if (wall == 0) return safe.high.x - point.x;
        if (wall == 1) return safe.high.y - point.y;
        return wall == 2 ? point.x - safe.low.x : point.y - safe.low.y;
    }
}
