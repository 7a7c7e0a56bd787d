// Steering for Tank Royale. Angles are degrees: 0 is east, and a left turn is positive.
// Make a Navigator at the start of each round, and give it one order on every turn:
//
//     public void onTick(TickEvent event) {
//         if (event.getTurnNumber() == 1) navigator = new Navigator(this);
//         navigator.followRoute();
//     }
//
// For a point of your own, call setDestination(x, y) once, and goToDestination() on every turn.
// onTick comes even while run() waits in a call such as turnGunLeft(360).

import dev.robocode.tankroyale.botapi.Bot;

public class Navigator {
    public static final int COUNTERCLOCKWISE = 1;
    public static final int CLOCKWISE = -1;
    private static final double TOP_SPEED = 8;
    private static final double TOP_TURN_RATE = 10;
    private static final double TURN_LOST_PER_SPEED = 0.75;
    private static final double FLOW_REACH = 60;
    private static final double STOP_REACH = 1;
    private static final double ROUNDING = 1e-9;
    private static final double WALL_GAP = 18.01; // Half a bot, and a hair.
    private static final int PATIENCE = 60; // Ticks.
    private static final int NOTCHES = 8;
    private static final double DEGREES_WORTH_A_SPEED = 4;

    private static final class Point {
        final double x;
        final double y;

        Point(double x, double y) {
            this.x = x;
            this.y = y;
        }
    }

    private final Bot bot;
    private final boolean flows = Settings.ARRIVAL == Settings.Arrival.FLOW;
    private Point chosen;
    private Point destination;
    private Point enemy;
    private double reach;
    private int waypoint;
    private int ticksOnLeg;
    private Point lastPlace;
    private boolean pinned;

    public Navigator(Bot bot) {
        this.bot = bot;
        if (Settings.WAYPOINTS.length > 0) takeWaypoint(0);
    }

    public void followRoute() {
        int count = Settings.WAYPOINTS.length;
        if (count == 0) {
            drive(bot.getDirection(), 0);
            return;
        }
        for (int taken = 0; taken < count && hasArrived(); taken++) {
            if (flows || waypoint < count - 1) takeWaypoint((waypoint + 1) % count);
        }
        goToDestination();
    }

    public final void setDestination(double x, double y) {
        chosen = avoidWalls(new Point(x, y));
        destination = chosen;
        ticksOnLeg = 0;
        lastPlace = position();
        pinned = false;
        // A short leg is still driven for half its length.
        reach = clamp(distanceTo(destination) / 2, TOP_SPEED, FLOW_REACH);
    }

    public boolean hasArrived() {
        settleForSafePoint();
        if (flows) return distanceTo(destination) <= reach;
        return distanceTo(destination) <= STOP_REACH && Math.abs(bot.getSpeed()) <= 2;
    }

    public void goToDestination() {
        settleForSafePoint();
        double distance = distanceTo(destination);
        if (distance <= STOP_REACH) {
            drive(bot.getDirection(), 0);
            return;
        }
        if (mustFreeItself()) {
            drive(directionTo(centre()), Settings.MAX_SPEED);
            return;
        }
        double direction = directionTo(destination);
        double speed = Math.min(Settings.MAX_SPEED, corneringSpeed(distance, direction));
        if (!flows) speed = Math.min(speed, arrivalSpeed(distance));
        // The probe would overshoot a near destination, and the bot would never arrive.
        if (distance >= Settings.LOOKAHEAD || !isSafe(destination)) {
            direction = smoothAsSet(direction, 0);
        }
        drive(direction, speed);
    }

    /** Turns to a direction or, if that is more than 90 degrees away, backs along it. */
    public void drive(double direction, double speed) {
        double turn = bot.calcBearing(direction);
        if (Settings.REVERSE && Math.abs(turn) > 90) {
            turn = bot.normalizeRelativeAngle(turn + 180);
            speed = -speed;
        }
        if (Settings.GUARD && !staysInside(nextSpeed(speed))) guard(speed, turn);
        else order(speed, turn);
    }

    /** The directions ORBIT and AWAY_FROM_ENEMY need this after each scan. */
    public void setEnemy(double x, double y) {
        enemy = new Point(x, y);
    }

    /** Smooths to the side that the settings ask for. An orbit gives its own side, and others 0. */
    public double smoothAsSet(double desired, int orbitSide) {
        Settings.Direction rule = Settings.DIRECTION;
        if (Settings.SMOOTHING == Settings.Smoothing.NONE) return desired;
        if (rule == Settings.Direction.COUNTERCLOCKWISE) return smooth(desired, COUNTERCLOCKWISE);
        if (rule == Settings.Direction.CLOCKWISE) return smooth(desired, CLOCKWISE);
        if (rule == Settings.Direction.NEAREST || enemy == null) {
            return smooth(desired, COUNTERCLOCKWISE, CLOCKWISE);
        }
        if (rule == Settings.Direction.ORBIT) {
            return smooth(desired, orbitSide == 0 ? wayRound(desired) : orbitSide);
        }
        double left = smooth(desired, COUNTERCLOCKWISE);
        double right = smooth(desired, CLOCKWISE);
        return Math.abs(toEnemyFrom(right)) > Math.abs(toEnemyFrom(left)) ? right : left;
    }

    /** Wall smoothing: the least turn, to one of these sides, that keeps the probe safe. */
    public double smooth(double desired, int... sides) {
        if (isLegal(desired)) return desired;
        boolean stepwise = Settings.SMOOTHING == Settings.Smoothing.STEPWISE;
        return stepwise ? smoothStepwise(desired, sides) : smoothExactly(desired, sides);
    }

    private double smoothStepwise(double desired, int[] sides) {
        for (int steps = 1; steps * Settings.STEP < 360; steps++) {
            for (int side : sides) {
                double direction = desired + side * steps * Settings.STEP;
                if (isLegal(direction)) return direction;
            }
        }
        return desired; // No direction is legal.
    }

    private double smoothExactly(double desired, int[] sides) {
        Point at = position();
        double[] toWall = {bot.getArenaWidth() - at.x, bot.getArenaHeight() - at.y, at.x, at.y};
        // If no direction is legal, make for the nearest safe point.
        double best = isSafe(at) ? desired : directionTo(nearestSafe(at));
        double leastTurn = 360;
        for (int side : sides) {
            for (int wall = 0; wall < 4; wall++) { // East, north, west, south.
                double cosine = (toWall[wall] - Settings.MARGIN) / Settings.LOOKAHEAD;
                if (Math.abs(cosine) > 1) continue;
                // In this direction, the probe ends just on that wall's margin.
                double direction = 90 * wall + side * Math.toDegrees(Math.acos(cosine));
                double turn = bot.normalizeAbsoluteAngle(side * (direction - desired));
                if (turn < leastTurn - ROUNDING && isLegal(direction)) {
                    best = direction;
                    leastTurn = turn;
                }
            }
        }
        return best;
    }

    private boolean isLegal(double direction) {
        return toNearestWall(ahead(direction, Settings.LOOKAHEAD)) >= Settings.MARGIN - ROUNDING;
    }

    /** With the enemy on the left, a left turn keeps the bot going round it. */
    private int wayRound(double desired) {
        double travel = bot.getDirection() + (bot.getSpeed() < 0 ? 180 : 0);
        if (bot.getSpeed() == 0) travel = desired;
        return toEnemyFrom(travel) < 0 ? CLOCKWISE : COUNTERCLOCKWISE;
    }

    private double toEnemyFrom(double direction) {
        return bot.normalizeRelativeAngle(directionTo(enemy) - direction);
    }

    /** Gives the order nearest to this one that touches no wall. A bot can always stop dead. */
    private void guard(double speed, double turn) {
        double wishedSpeed = nextSpeed(speed);
        double wishedTurn = grantedTurn(turn, wishedSpeed);
        double fastestTurn = grantedTurn(TOP_TURN_RATE, bot.getSpeed());
        double leastChange = Double.POSITIVE_INFINITY;
        for (int slower = 0; slower <= NOTCHES; slower++) {
            double target = wishedSpeed * (NOTCHES - slower) / NOTCHES;
            double next = nextSpeed(target);
            if (!staysInside(next)) continue;
            // First the wanted turn, then each from hard right to hard left.
            for (int notch = -1; notch <= NOTCHES; notch++) {
                double other = notch < 0 ? turn : fastestTurn * (2.0 * notch / NOTCHES - 1);
                double swerve = Math.abs(grantedTurn(other, next) - wishedTurn);
                double change = Math.abs(next - wishedSpeed) + swerve / DEGREES_WORTH_A_SPEED;
                if (change < leastChange - ROUNDING) {
                    leastChange = change;
                    order(target, other);
                }
            }
        }
    }

    /** A bot moves before it turns. One that is against a wall already may follow it. */
    private boolean staysInside(double nextSpeed) {
        double gap = Math.min(WALL_GAP, toNearestWall(position()));
        return toNearestWall(ahead(bot.getDirection(), nextSpeed)) >= gap;
    }

    private double nextSpeed(double target) {
        double speed = bot.getSpeed();
        if (speed == 0 || target == 0) return clamp(target, -1, 1);
        double sign = Math.signum(speed);
        if (target * sign < 0) return speed / 2 - sign;
        double gain = clamp(Math.abs(target) - Math.abs(speed), -2, 1);
        return sign * Math.min(TOP_SPEED, Math.abs(speed) + gain);
    }

    private static double grantedTurn(double turn, double speed) {
        double limit = TOP_TURN_RATE - TURN_LOST_PER_SPEED * Math.abs(speed);
        return clamp(turn, -limit, limit);
    }

    private void order(double speed, double turn) {
        bot.setTargetSpeed(speed);
        bot.setTurnRate(turn);
    }

    /** Walls and smoothing can pin a bot. One that has got nowhere makes for the open floor. */
    private boolean mustFreeItself() {
        if (++ticksOnLeg % PATIENCE == 0) {
            pinned = distanceTo(lastPlace) < 4 * Settings.MAX_SPEED;
            lastPlace = position();
        }
        return pinned && ticksOnLeg % PATIENCE < PATIENCE / 2;
    }

    private void takeWaypoint(int index) {
        waypoint = index;
        setDestination(Settings.WAYPOINTS[index][0], Settings.WAYPOINTS[index][1]);
    }

    private Point avoidWalls(Point point) {
        if (Settings.AVOIDANCE == Settings.Avoidance.NONE || isSafe(point)) return point;
        Point safe = nearestSafe(point);
        if (Settings.AVOIDANCE != Settings.Avoidance.PROJECT) return safe;
        // Pull the point back along the line from the bot, or from the centre if the bot is unsafe.
        Point from = isSafe(position()) ? position() : centre();
        double lineX = point.x - from.x;
        double lineY = point.y - from.y;
        double shareX = lineX == 0 ? 1 : (safe.x - from.x) / lineX;
        double shareY = lineY == 0 ? 1 : (safe.y - from.y) / lineY;
        double share = Math.min(shareX, shareY);
        return nearestSafe(new Point(from.x + lineX * share, from.y + lineY * share));
    }

    /** Smoothing never lets the bot reach an unsafe point, so the nearest safe one stands in. */
    private void settleForSafePoint() {
        destination = chosen;
        if (Settings.SMOOTHING == Settings.Smoothing.NONE || isSafe(chosen)) return;
        double near = Math.max(Settings.LOOKAHEAD, FLOW_REACH);
        if (distanceTo(nearestSafe(chosen)) <= near) {
            destination = nearestSafe(chosen);
            reach = near;
        }
    }

    /** Any faster, and the bot would go round its destination for ever. */
    private double corneringSpeed(double distance, double direction) {
        double sideways = distance * Math.abs(Math.sin(Math.toRadians(bot.calcBearing(direction))));
        double slack = flows ? 0.9 * reach : 0;
        if (sideways <= slack) return TOP_SPEED;
        double curvature = 2 * (sideways - slack) / (distance * distance - slack * slack);
        return TOP_TURN_RATE / (Math.toDegrees(curvature) + TURN_LOST_PER_SPEED);
    }

    /** The highest speed from which braking by 2 a tick ends exactly this far ahead. */
    private static double arrivalSpeed(double distance) {
        double ticks = Math.ceil((Math.sqrt(4 * distance + 1) - 1) / 2);
        return distance / ticks + ticks - 1;
    }

    private Point position() {
        return new Point(bot.getX(), bot.getY());
    }

    private Point centre() {
        return new Point(bot.getArenaWidth() / 2.0, bot.getArenaHeight() / 2.0);
    }

    private Point ahead(double direction, double units) {
        double angle = Math.toRadians(direction);
        Point at = position();
        return new Point(at.x + units * Math.cos(angle), at.y + units * Math.sin(angle));
    }

    private double distanceTo(Point point) {
        return bot.distanceTo(point.x, point.y);
    }

    private double directionTo(Point point) {
        return bot.directionTo(point.x, point.y);
    }

    private double toNearestWall(Point point) {
        double across = Math.min(point.x, bot.getArenaWidth() - point.x);
        return Math.min(across, Math.min(point.y, bot.getArenaHeight() - point.y));
    }

    private boolean isSafe(Point point) {
        Point safe = nearestSafe(point);
        return safe.x == point.x && safe.y == point.y;
    }

    private Point nearestSafe(Point point) {
        return new Point(clamp(point.x, Settings.MARGIN, bot.getArenaWidth() - Settings.MARGIN),
                clamp(point.y, Settings.MARGIN, bot.getArenaHeight() - Settings.MARGIN));
    }

    static double clamp(double value, double low, double high) {
        return Math.min(Math.max(value, low), high);
    }
}
