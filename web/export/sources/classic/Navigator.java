// @if robot
package myrobot;
// @else
// Steering for classic Robocode. Angles are radians: 0 is north, and a right turn is positive.
// Give this file your robot's package line. Then, in your AdvancedRobot's run():
//
//     Navigator navigator = new Navigator(this);
//     navigator.setDestination(400, 300); // @if !route
//     while (true) {
//         navigator.followRoute(); // @if route
//         navigator.goToDestination(); // @if !route
//         execute();
//     }
// @end

import java.awt.geom.Point2D;
import robocode.AdvancedRobot;
import robocode.Rules;
import robocode.util.Utils;

// @if robot
/** GoTo, and what keeps it off the walls. */
// @end
public class Navigator {
    // @if route
    private static final double[][] ROUTE = {
        {700, 500}, // @set waypoints
    };
    // @end
    // @if limited
    static final double SPEED_LIMIT = 6; // @set maxSpeed
    // @end
    // @if margin
    private static final double MARGIN = 30; // @set margin
    // @end
    // @if smoothing
    private static final double LOOKAHEAD = 140; // @set lookahead
    // @end
    // @if stepwise
    private static final double STEP = Math.toRadians(5); // @set step
    // @end
    static final int COUNTERCLOCKWISE = -1; // @if smoothing|orbit !clockwise|orbit
    static final int CLOCKWISE = 1; // @if smoothing|orbit !counterclockwise|orbit
    private static final double ROUNDING = 1e-9; // @if smoothing
    private static final double FLOW_REACH = 60; // @if flow|settles
    private static final double STOP_REACH = 1;
    private static final double TURN_LOST_PER_SPEED = Rules.MAX_TURN_RATE - Rules.getTurnRate(1);

    private final AdvancedRobot robot;
    private Point2D destination;
    private Point2D chosen; // @if settles
    private double reach; // @if flow
    private int waypoint; // @if route
    private Point2D enemy; // @if enemy
    // @if robot
    /** What the tracks are to do in the coming tick. */
    Order order = Order.STOP;
    // @end

    public Navigator(AdvancedRobot robot) {
        this.robot = robot;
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
        destination = clamp(x, y); // @if clamps
        // @if projects
        // Pull the point back along the line from the bot, or from the centre if the bot is unsafe.
        boolean safe = clearance(robot.getX(), robot.getY()) >= 0;
        double fromX = safe ? robot.getX() : robot.getBattleFieldWidth() / 2;
        double fromY = safe ? robot.getY() : robot.getBattleFieldHeight() / 2;
        destination = clamp(x, y);
        double shareX = x == fromX ? 1 : (destination.getX() - fromX) / (x - fromX);
        double shareY = y == fromY ? 1 : (destination.getY() - fromY) / (y - fromY);
        double share = Math.min(shareX, shareY);
        if (share < 1) {
            destination = clamp(fromX + (x - fromX) * share, fromY + (y - fromY) * share);
        }
        // @end
        destination = chosen = new Point2D.Double(x, y); // @if settles
        destination = new Point2D.Double(x, y); // @if !clamps !projects !settles
        // @if flow
        // A short leg is still driven for half its length.
        reach = Math.min(Math.max(distanceTo(destination) / 2, Rules.MAX_VELOCITY), FLOW_REACH);
        // @end
    }

    public boolean hasArrived() {
        settleForSafePoint(); // @if settles
        // @if flow
        return distanceTo(destination) <= reach;
        // @else
        //: boolean canStop = Math.abs(robot.getVelocity()) <= Rules.DECELERATION;
        //: return distanceTo(destination) <= STOP_REACH && canStop;
        // @end
    }

    public void goToDestination() {
        settleForSafePoint(); // @if settles
        double distance = distanceTo(destination);
        if (distance <= STOP_REACH) {
            drive(robot.getHeadingRadians(), 0);
            return;
        }
        double direction = directionTo(destination);
        double speed = Math.min(Rules.MAX_VELOCITY, corneringSpeed(distance, direction));
        speed = Math.min(speed, arrivalSpeed(distance)); // @if !flow
        speed = Math.min(speed, SPEED_LIMIT); // @if limited
        // @if smoothing
        // The probe would overshoot a near destination, and the bot would never arrive.
        //: if (distance >= LOOKAHEAD) { // @if !settles
        if (distance >= LOOKAHEAD || clearance(destination.getX(), destination.getY()) < 0) { // @if settles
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
        double turn = Utils.normalRelativeAngle(direction - robot.getHeadingRadians());
        // @if reverse
        if (Math.abs(turn) > Math.PI / 2) {
            turn = Utils.normalRelativeAngle(turn + Math.PI);
            speed = -speed;
        }
        // @end
        // @if robot
        order = new Order(speed, turn);
        // @else
        robot.setTurnRightRadians(turn);
        // Ask for a long way, so that the limit alone sets the speed.
        robot.setMaxVelocity(Math.abs(speed));
        robot.setAhead(100 * Math.signum(speed));
        // @end
    }

    // @if smoothing
    /** Wall smoothing: the least turn, to one of these sides, that keeps the probe safe. */
    public double smooth(double desired, int... sides) {
        if (isLegal(desired)) return desired;
        // @if stepwise
        for (double turn = STEP; turn < 2 * Math.PI; turn += STEP) {
            for (int side : sides) {
                if (isLegal(desired + side * turn)) return desired + side * turn;
            }
        }
        //: return desired; // No direction is legal.
        // @else
        double x = robot.getX(), y = robot.getY();
        double[] toWall = {robot.getBattleFieldHeight() - y, robot.getBattleFieldWidth() - x, y, x};
        // If no direction is legal, make for the nearest safe point.
        double best = clearance(x, y) >= 0 ? desired : directionTo(clamp(x, y));
        double leastTurn = 2 * Math.PI;
        for (int side : sides) {
            for (int wall = 0; wall < 4; wall++) { // North, east, south, west.
                double cosine = (toWall[wall] - MARGIN) / LOOKAHEAD;
                if (Math.abs(cosine) > 1) continue;
                // In this direction, the probe ends just on that wall's margin.
                double direction = wall * Math.PI / 2 + side * Math.acos(cosine);
                double turn = Utils.normalAbsoluteAngle(side * (direction - desired));
                if (turn < leastTurn - ROUNDING && isLegal(direction)) {
                    best = direction;
                    leastTurn = turn;
                }
            }
        }
        return best;
        // @end
    }

    boolean isLegal(double direction) {
        double tipX = robot.getX() + LOOKAHEAD * Math.sin(direction);
        double tipY = robot.getY() + LOOKAHEAD * Math.cos(direction);
        return clearance(tipX, tipY) >= -ROUNDING;
    }
    // @end

    // @if enemy
    // @if !robot
    /** Call this from onScannedRobot. */
    // @end
    public void setEnemy(Point2D position) {
        enemy = position;
    }
    // @end

    // @if keepsOrbit
    private double smoothRoundEnemy(double desired) {
        if (enemy == null) return smooth(desired, COUNTERCLOCKWISE, CLOCKWISE);
        double travel = robot.getHeadingRadians() + (robot.getVelocity() < 0 ? Math.PI : 0);
        if (robot.getVelocity() == 0) travel = desired;
        // With the enemy on the right, a right turn keeps the bot going round it.
        double enemyBearing = Utils.normalRelativeAngle(directionTo(enemy) - travel);
        return smooth(desired, enemyBearing > 0 ? CLOCKWISE : COUNTERCLOCKWISE);
    }
    // @end

    // @if turnsAway
    double smoothAwayFromEnemy(double desired) {
        if (enemy == null) return smooth(desired, COUNTERCLOCKWISE, CLOCKWISE);
        double left = smooth(desired, COUNTERCLOCKWISE);
        double right = smooth(desired, CLOCKWISE);
        double leftGap = Math.abs(Utils.normalRelativeAngle(left - directionTo(enemy)));
        double rightGap = Math.abs(Utils.normalRelativeAngle(right - directionTo(enemy)));
        return rightGap > leftGap ? right : left;
    }
    // @end

    // @if settles
    /** Smoothing never lets the bot reach an unsafe point, so the nearest safe one stands in. */
    private void settleForSafePoint() {
        Point2D nearestSafe = clamp(chosen.getX(), chosen.getY());
        double near = Math.max(LOOKAHEAD, FLOW_REACH);
        destination = chosen;
        if (!nearestSafe.equals(chosen) && distanceTo(nearestSafe) <= near) {
            destination = nearestSafe;
            reach = near; // @if flow
        }
    }
    // @end

    /** Any faster, and the bot would go round its destination for ever. */
    private double corneringSpeed(double distance, double direction) {
        double sideways = distance * Math.abs(Math.sin(direction - robot.getHeadingRadians()));
        // @if flow
        double slack = 0.9 * reach;
        if (sideways <= slack) return Rules.MAX_VELOCITY;
        double curvature = 2 * (sideways - slack) / (distance * distance - slack * slack);
        // @else
        //: double curvature = 2 * sideways / (distance * distance);
        // @end
        return Rules.MAX_TURN_RATE / (Math.toDegrees(curvature) + TURN_LOST_PER_SPEED);
    }

    // @if !flow
    /** The highest speed from which braking ends exactly this far ahead. */
    private static double arrivalSpeed(double distance) {
        double ticks = Math.ceil((Math.sqrt(8 * distance / Rules.DECELERATION + 1) - 1) / 2);
        return distance / ticks + Rules.DECELERATION * (ticks - 1) / 2;
    }
    // @end

    /** Classic measures from north, so x and y change places in atan2. */
    private double directionTo(Point2D point) {
        return Math.atan2(point.getX() - robot.getX(), point.getY() - robot.getY());
    }

    private double distanceTo(Point2D point) {
        return point.distance(robot.getX(), robot.getY());
    }

    // @if clearance|rerolls
    /** How far a point is inside the safe rectangle: negative if it is outside. */
    double clearance(double x, double y) {
        double right = robot.getBattleFieldWidth() - MARGIN;
        double top = robot.getBattleFieldHeight() - MARGIN;
        return Math.min(Math.min(x - MARGIN, right - x), Math.min(y - MARGIN, top - y));
    }
    // @end

    // @if clamps|projects|settles
    private Point2D clamp(double x, double y) {
        return new Point2D.Double(
                Math.min(Math.max(x, MARGIN), robot.getBattleFieldWidth() - MARGIN),
                Math.min(Math.max(y, MARGIN), robot.getBattleFieldHeight() - MARGIN));
    }
    // @end
}
