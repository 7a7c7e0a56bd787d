// Steering for Tank Royale. Angles are degrees: 0 is east, and a left turn is positive.
// In your bot's run():
//
//     Navigator navigator = new Navigator(this);
//     navigator.setDestination(400, 300); // @if !route
//     while (isRunning()) {
//         navigator.followRoute(); // @if route
//         navigator.goToDestination(); // @if !route
//         go();
//     }

import dev.robocode.tankroyale.botapi.Bot;
import dev.robocode.tankroyale.botapi.Constants;

public class Navigator {
    // @if route
    private static final double[][] ROUTE = {
        {700, 500}, // @set waypoints
    };
    // @end
    // @if limited
    private static final double SPEED_LIMIT = 6; // @set maxSpeed
    // @end
    // @if margin
    private static final double MARGIN = 30; // @set margin
    // @end
    // @if smoothing
    private static final double LOOKAHEAD = 140; // @set lookahead
    // @if stepwise
    private static final double STEP = 5; // @set step
    // @end
    private static final int COUNTERCLOCKWISE = 1; // @if !clockwise
    private static final int CLOCKWISE = -1; // @if !counterclockwise
    private static final double ROUNDING = 1e-9;
    // @end
    private static final double FLOW_REACH = 60; // @if flow|settles
    private static final double STOP_REACH = 1;
    private static final double TURN_LOST_PER_SPEED = 0.75;

    private final Bot bot;
    private double destinationX, destinationY;
    private double chosenX, chosenY; // @if settles
    private double reach; // @if flow
    private int waypoint; // @if route
    private double enemyX, enemyY; // @if enemy
    private boolean hasEnemy; // @if enemy

    public Navigator(Bot bot) {
        this.bot = bot;
        setDestination(ROUTE[0][0], ROUTE[0][1]); // @if route
    }

    // @if route
    public void followRoute() {
        // @if flow
        for (int taken = 0; taken < ROUTE.length && hasArrived(); taken++) {
            waypoint = (waypoint + 1) % ROUTE.length;
        // @else
        //: while (hasArrived() && waypoint < ROUTE.length - 1) {
            waypoint++;
        // @end
            setDestination(ROUTE[waypoint][0], ROUTE[waypoint][1]);
        }
        goToDestination();
    }
    // @end

    public void setDestination(double x, double y) {
        // @if clamps
        destinationX = clampX(x);
        destinationY = clampY(y);
        // @end
        // @if projects
        // Pull the point back along the line from the bot, or from the centre if the bot is unsafe.
        boolean safe = clearance(bot.getX(), bot.getY()) >= 0;
        double fromX = safe ? bot.getX() : bot.getArenaWidth() / 2.0;
        double fromY = safe ? bot.getY() : bot.getArenaHeight() / 2.0;
        double shareX = x == fromX ? 1 : (clampX(x) - fromX) / (x - fromX);
        double shareY = y == fromY ? 1 : (clampY(y) - fromY) / (y - fromY);
        double share = Math.min(shareX, shareY);
        destinationX = clampX(share == 1 ? x : fromX + (x - fromX) * share);
        destinationY = clampY(share == 1 ? y : fromY + (y - fromY) * share);
        // @end
        // @if settles
        destinationX = chosenX = x;
        destinationY = chosenY = y;
        // @end
        // @if !margin
        destinationX = x;
        destinationY = y;
        // @end
        // @if flow
        // A short leg is still driven for half its length.
        reach = Math.min(Math.max(remaining() / 2, Constants.MAX_SPEED), FLOW_REACH);
        // @end
    }

    public boolean hasArrived() {
        settleForSafePoint(); // @if settles
        return remaining() <= reach; // @if flow
        //: return remaining() <= STOP_REACH && Math.abs(bot.getSpeed()) <= -Constants.DECELERATION; // @if !flow
    }

    public void goToDestination() {
        settleForSafePoint(); // @if settles
        double distance = remaining();
        if (distance <= STOP_REACH) {
            drive(bot.getDirection(), 0);
            return;
        }
        double direction = bot.directionTo(destinationX, destinationY);
        double speed = Math.min(Constants.MAX_SPEED, corneringSpeed(distance, direction));
        speed = Math.min(speed, arrivalSpeed(distance)); // @if !flow
        speed = Math.min(speed, SPEED_LIMIT); // @if limited
        // @if smoothing
        // The probe would overshoot a near destination, and the bot would never arrive.
        //: if (distance >= LOOKAHEAD) { // @if !settles
        if (distance >= LOOKAHEAD || clearance(destinationX, destinationY) < 0) { // @if settles
            direction = smooth(direction, COUNTERCLOCKWISE); // @if counterclockwise
            direction = smooth(direction, CLOCKWISE); // @if clockwise
            direction = smooth(direction, COUNTERCLOCKWISE, CLOCKWISE); // @if nearest
            direction = smoothRoundEnemy(direction); // @if keepsOrbit
            direction = smoothAwayFromEnemy(direction); // @if turnsAway
        }
        // @end
        drive(direction, speed);
    }

    // @if reverse
    /** Turns to a direction or, if that is more than 90 degrees away, backs along it. */
    // @end
    public void drive(double direction, double speed) {
        double turn = bot.calcBearing(direction);
        // @if reverse
        if (Math.abs(turn) > 90) {
            turn = bot.normalizeRelativeAngle(turn + 180);
            speed = -speed;
        }
        // @end
        bot.setTurnRate(turn);
        bot.setTargetSpeed(speed);
    }

    // @if smoothing
    /** Wall smoothing: the least turn, to one of these sides, that keeps the probe safe. */
    public double smooth(double desired, int... sides) {
        if (isLegal(desired)) return desired;
        // @if stepwise
        for (double turn = STEP; turn < 360; turn += STEP) {
            for (int side : sides) {
                if (isLegal(desired + side * turn)) return desired + side * turn;
            }
        }
        //: return desired; // No direction is legal.
        // @else
        double x = bot.getX(), y = bot.getY();
        double[] toWall = {bot.getArenaWidth() - x, bot.getArenaHeight() - y, x, y};
        // If no direction is legal, make for the nearest safe point.
        double best = clearance(x, y) >= 0 ? desired : bot.directionTo(clampX(x), clampY(y));
        double leastTurn = 360;
        for (int side : sides) {
            for (int wall = 0; wall < 4; wall++) { // East, north, west, south.
                double cosine = (toWall[wall] - MARGIN) / LOOKAHEAD;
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
        // @end
    }

    private boolean isLegal(double direction) {
        double tipX = bot.getX() + LOOKAHEAD * Math.cos(Math.toRadians(direction));
        double tipY = bot.getY() + LOOKAHEAD * Math.sin(Math.toRadians(direction));
        return clearance(tipX, tipY) >= -ROUNDING;
    }
    // @end

    // @if enemy
    /** Call this from onScannedBot. */
    public void setEnemy(double x, double y) {
        enemyX = x;
        enemyY = y;
        hasEnemy = true;
    }
    // @end

    // @if keepsOrbit
    private double smoothRoundEnemy(double desired) {
        if (!hasEnemy) return smooth(desired, COUNTERCLOCKWISE, CLOCKWISE);
        double travel = bot.getSpeed() < 0 ? bot.getDirection() + 180 : bot.getDirection();
        if (bot.getSpeed() == 0) travel = desired;
        // With the enemy on the left, a left turn keeps the bot going round it.
        double enemyBearing = bot.normalizeRelativeAngle(bot.directionTo(enemyX, enemyY) - travel);
        return smooth(desired, enemyBearing < 0 ? CLOCKWISE : COUNTERCLOCKWISE);
    }
    // @end

    // @if turnsAway
    private double smoothAwayFromEnemy(double desired) {
        if (!hasEnemy) return smooth(desired, COUNTERCLOCKWISE, CLOCKWISE);
        double left = smooth(desired, COUNTERCLOCKWISE);
        double right = smooth(desired, CLOCKWISE);
        double toEnemy = bot.directionTo(enemyX, enemyY);
        double leftGap = Math.abs(bot.normalizeRelativeAngle(left - toEnemy));
        double rightGap = Math.abs(bot.normalizeRelativeAngle(right - toEnemy));
        return rightGap > leftGap ? right : left;
    }
    // @end

    // @if settles
    /** Smoothing never lets the bot reach an unsafe point, so the nearest safe one stands in. */
    private void settleForSafePoint() {
        if (clearance(chosenX, chosenY) >= 0) return;
        double near = Math.max(LOOKAHEAD, FLOW_REACH);
        boolean isNear = bot.distanceTo(clampX(chosenX), clampY(chosenY)) <= near;
        destinationX = isNear ? clampX(chosenX) : chosenX;
        destinationY = isNear ? clampY(chosenY) : chosenY;
        if (isNear) reach = near; // @if flow
    }
    // @end

    /** Any faster, and the bot would go round its destination for ever. */
    private double corneringSpeed(double distance, double direction) {
        double sideways = distance * Math.abs(Math.sin(Math.toRadians(bot.calcBearing(direction))));
        // @if flow
        double slack = 0.9 * reach;
        if (sideways <= slack) return Constants.MAX_SPEED;
        double curvature = 2 * (sideways - slack) / (distance * distance - slack * slack);
        // @else
        //: double curvature = 2 * sideways / (distance * distance);
        // @end
        return Constants.MAX_TURN_RATE / (Math.toDegrees(curvature) + TURN_LOST_PER_SPEED);
    }

    // @if !flow
    /** The highest speed from which braking ends exactly this far ahead. */
    private static double arrivalSpeed(double distance) {
        double braking = -Constants.DECELERATION;
        double ticks = Math.ceil((Math.sqrt(8 * distance / braking + 1) - 1) / 2);
        return distance / ticks + braking * (ticks - 1) / 2;
    }
    // @end

    private double remaining() {
        return bot.distanceTo(destinationX, destinationY);
    }

    // @if clearance
    /** How far a point is inside the safe rectangle: negative if it is outside. */
    private double clearance(double x, double y) {
        double right = bot.getArenaWidth() - MARGIN, top = bot.getArenaHeight() - MARGIN;
        return Math.min(Math.min(x - MARGIN, right - x), Math.min(y - MARGIN, top - y));
    }
    // @end

    // @if margin
    private double clampX(double x) {
        return Math.min(Math.max(x, MARGIN), bot.getArenaWidth() - MARGIN);
    }

    private double clampY(double y) {
        return Math.min(Math.max(y, MARGIN), bot.getArenaHeight() - MARGIN);
    }
    // @end
}
