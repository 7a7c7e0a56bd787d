package myrobot;

/**
 * Lets an order through only if the bot can still brake in a straight line afterwards. Braking is
 * then a safe order on the next tick too, so the bot never hits a wall.
 */
final class Guard {
    /** Half a bot, and a hair to cover rounding. */
    private static final double GAP = Physics.HALF_BOT + 0.01;
    /** The guard would as soon change the turn by this much as the speed by 1. */
    private static final double TURN_WORTH_A_SPEED = Angles.fromDegrees(4);
    private static final int NOTCHES = 8;

    /** The wanted order itself if it is safe, or else the most similar one that is. */
    static Drive check(Battlefield field, OwnState self, Drive wanted) {
        Motion now = self.motion;
        double longestStop = Physics.TOP_SPEED + Game.brakingDistance(Physics.TOP_SPEED);
        if (field.arena.clearance(now.position) > GAP + longestStop) return wanted;
        Rect room = Game.roomToMove(field.arena.inset(GAP), now.position);
        Motion wish = Game.predict(self, wanted);
        if (canStillStop(wish, room)) return wanted;

        Drive best = Drive.STOP;
        double leastChange = Double.POSITIVE_INFINITY;
        double slowest = Game.nextSpeed(now.speed, 0);
        for (int slower = 0; slower <= NOTCHES; slower++) {
            double speed = between(wish.speed, slowest, (double) slower / NOTCHES);
            // First the wanted turn, then each from hard right to hard left.
            for (int notch = -1; notch <= NOTCHES; notch++) {
                double notchTurn = Physics.maxTurn(now.speed) * (2.0 * notch / NOTCHES - 1);
                Drive order = new Drive(speed, notch < 0 ? wanted.turn : notchTurn);
                Motion next = Game.predict(self, order);
                double change = Math.abs(next.speed - wish.speed)
                        + Math.abs(next.heading - wish.heading) / TURN_WORTH_A_SPEED;
                if (change < leastChange && canStillStop(next, room)) {
                    best = order;
                    leastChange = change;
                }
            }
        }
        return best;
    }

    private static boolean canStillStop(Motion next, Rect room) {
        if (next.speed == 0) return true;
        double rolls = Math.copySign(Game.brakingDistance(next.speed), next.speed);
        Vec2 rest = next.position.project(next.heading, rolls);
        return room.contains(next.position) && room.contains(rest);
    }

    /** Exact at both ends, so that a full stop is among the orders tried. */
    private static double between(double from, double to, double share) {
        if (from * to <= 0 || share == 1) return share * to + (1 - share) * from;
        return from + share * (to - from);
    }
}
