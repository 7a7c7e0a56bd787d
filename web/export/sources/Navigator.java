// With classic
// Steering for classic Robocode. Angles are radians: 0 is north, and a right turn is positive.
// Give this file your robot's package line. Then, in your AdvancedRobot's run():
//
//     Navigator navigator = new Navigator(this);
//     while (true) {
//         navigator.followRoute();
//         execute();
//     }
//
// For a point of your own, call setDestination(x, y) once, and goToDestination() on every turn.

import robocode.AdvancedRobot;
import robocode.util.Utils;
// With tank-royale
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
// End
import java.awt.geom.Point2D;

public class Navigator {
    // With classic
    public static final int COUNTERCLOCKWISE = -1;
    public static final int CLOCKWISE = 1;
    private static final double DEGREE = Math.PI / 180; // In the game's unit of angle.
    // With tank-royale
    public static final int COUNTERCLOCKWISE = 1;
    public static final int CLOCKWISE = -1;
    private static final double DEGREE = 1; // In the game's unit of angle.
    // End
    private static final double TOP_SPEED = 8;
    private static final double TOP_TURN_RATE = 10; // Degrees a tick.
    private static final double TURN_LOST_PER_SPEED = 0.75;
    private static final double FLOW_REACH = 60;
    private static final double STOP_REACH = 1;
    private static final double ROUNDING = 1e-9;
    private static final double WALL_GAP = 18.01; // Half a bot, and a hair.
    private static final int PATIENCE = 60; // Ticks.
    private static final int NOTCHES = 8;
    private static final double DEGREES_WORTH_A_SPEED = 4;

    private final boolean flows = Settings.ARRIVAL == Settings.Arrival.FLOW;
    private Point2D chosen;
    private Point2D destination;
    private Point2D enemy;
    private double reach;
    private int waypoint;
    private int ticksOnLeg;
    private Point2D lastPlace;
    private boolean pinned;
    // With classic
    private final AdvancedRobot bot;
    private double expectedSpeed;

    public Navigator(AdvancedRobot bot) {
        this.bot = bot;
        if (Settings.WAYPOINTS.length > 0) takeWaypoint(0);
    }
    // With tank-royale
    private final Bot bot;

    public Navigator(Bot bot) {
        this.bot = bot;
        if (Settings.WAYPOINTS.length > 0) takeWaypoint(0);
    }
    // End

    public void followRoute() {
        int count = Settings.WAYPOINTS.length;
        if (count == 0) {
            drive(heading(), 0);
            return;
        }
        for (int taken = 0; taken < count && hasArrived(); taken++) {
            if (flows || waypoint < count - 1) takeWaypoint((waypoint + 1) % count);
        }
        goToDestination();
    }

    public final void setDestination(double x, double y) {
        chosen = avoidWalls(new Point2D.Double(x, y));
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
        return distanceTo(destination) <= STOP_REACH && Math.abs(speed()) <= 2;
    }

    public void goToDestination() {
        settleForSafePoint();
        double distance = distanceTo(destination);
        if (distance <= STOP_REACH) {
            drive(heading(), 0);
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
        double turn = shortest(direction - heading());
        if (Settings.REVERSE && Math.abs(turn) > 90 * DEGREE) {
            turn = shortest(turn + 180 * DEGREE);
            speed = -speed;
        }
        if (Settings.GUARD && !canStillStop(nextSpeed(speed), turn)) guard(speed, turn);
        else order(speed, turn);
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
                double direction = desired + side * steps * Settings.STEP * DEGREE;
                if (isLegal(direction)) return direction;
            }
        }
        return desired; // No direction is legal.
    }

    private double smoothExactly(double desired, int[] sides) {
        double[] toWall = toEachWall(bot.getX(), bot.getY());
        // If no direction is legal, make for the nearest safe point.
        double best = isSafe(position()) ? desired : directionTo(nearestSafe(position()));
        double leastTurn = 360 * DEGREE;
        for (int side : sides) {
            for (int wall = 0; wall < 4; wall++) {
                double cosine = (toWall[wall] - Settings.MARGIN) / Settings.LOOKAHEAD;
                if (Math.abs(cosine) > 1) continue;
                // In this direction, the probe ends just on that wall's margin.
                double direction = (90 * wall + side * Math.toDegrees(Math.acos(cosine))) * DEGREE;
                double turn = positive(side * (direction - desired));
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

    /** A turn to the side that the enemy is on keeps the bot going round it. */
    private int wayRound(double desired) {
        double speed = speed();
        double travel = heading() + (speed < 0 ? 180 * DEGREE : 0);
        if (speed == 0) travel = desired;
        return toEnemyFrom(travel) * CLOCKWISE > 0 ? CLOCKWISE : COUNTERCLOCKWISE;
    }

    private double toEnemyFrom(double direction) {
        return shortest(directionTo(enemy) - direction);
    }

    /** Gives the order nearest to this one after which the bot can still brake before a wall. */
    private void guard(double speed, double turn) {
        double wishedSpeed = nextSpeed(speed);
        double wishedTurn = grantedTurn(turn, wishedSpeed);
        double hardRight = CLOCKWISE * fastestTurn(speed());
        double bestSpeed = 0;
        double bestTurn = 0;
        double leastChange = Double.POSITIVE_INFINITY;
        for (int slower = 0; slower <= NOTCHES; slower++) {
            double target = (wishedSpeed * (NOTCHES - slower) + nextSpeed(0) * slower) / NOTCHES;
            double next = nextSpeed(target);
            // First the wanted turn, then each from hard right to hard left.
            for (int notch = -1; notch <= NOTCHES; notch++) {
                double other = notch < 0 ? turn : hardRight * (1 - 2.0 * notch / NOTCHES);
                double swerve = Math.abs(grantedTurn(other, next) - wishedTurn);
                double change =
                        Math.abs(next - wishedSpeed) + swerve / (DEGREES_WORTH_A_SPEED * DEGREE);
                if (change < leastChange - ROUNDING && canStillStop(next, other)) {
                    leastChange = change;
                    bestSpeed = target;
                    bestTurn = other;
                }
            }
        }
        order(bestSpeed, bestTurn);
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

    private Point2D avoidWalls(Point2D point) {
        if (Settings.AVOIDANCE == Settings.Avoidance.NONE || isSafe(point)) return point;
        Point2D safe = nearestSafe(point);
        if (Settings.AVOIDANCE != Settings.Avoidance.PROJECT) return safe;
        // Pull the point back along the line from the bot, or from the centre if that is unsafe.
        double fromX = isSafe(position()) ? bot.getX() : centre().getX();
        double fromY = isSafe(position()) ? bot.getY() : centre().getY();
        double lineX = point.getX() - fromX;
        double lineY = point.getY() - fromY;
        double shareX = lineX == 0 ? 1 : (safe.getX() - fromX) / lineX;
        double shareY = lineY == 0 ? 1 : (safe.getY() - fromY) / lineY;
        double share = Math.min(shareX, shareY);
        return nearestSafe(new Point2D.Double(fromX + lineX * share, fromY + lineY * share));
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
        double sideways =
                distance * Math.abs(Math.sin(Math.toRadians((direction - heading()) / DEGREE)));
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

    private static double fastestTurn(double speed) {
        return (TOP_TURN_RATE - TURN_LOST_PER_SPEED * Math.abs(speed)) * DEGREE;
    }

    private Point2D position() {
        return new Point2D.Double(bot.getX(), bot.getY());
    }

    private Point2D centre() {
        return new Point2D.Double(width() / 2, height() / 2);
    }

    private double distanceTo(Point2D point) {
        return point.distance(position());
    }

    private double toNearestWall(Point2D point) {
        double across = Math.min(point.getX(), width() - point.getX());
        double along = Math.min(point.getY(), height() - point.getY());
        return Math.min(across, along);
    }

    private boolean isSafe(Point2D point) {
        return nearestSafe(point).equals(point);
    }

    private Point2D nearestSafe(Point2D point) {
        double margin = Settings.MARGIN;
        return new Point2D.Double(clamp(point.getX(), margin, width() - margin),
                clamp(point.getY(), margin, height() - margin));
    }

    static double clamp(double value, double low, double high) {
        return Math.min(Math.max(value, low), high);
    }
    // With classic

    // The rest is particular to classic Robocode.

    /** The directions ORBIT and AWAY_FROM_ENEMY need this after each scan. */
    public void setEnemy(Point2D position) {
        enemy = position;
    }

    private void order(double speed, double turn) {
        bot.setTurnRightRadians(turn);
        bot.setMaxVelocity(Math.abs(speed));
        // Ask for a long way, so that the limit alone sets the speed.
        bot.setAhead(100 * Math.signum(speed));
        expectedSpeed = nextSpeed(speed);
    }

    /** The braking is in a straight line, because a disabled robot cannot turn. */
    private boolean canStillStop(double nextSpeed, double turn) {
        double heading = heading() + grantedTurn(turn, nextSpeed);
        return nextSpeed == 0
                || (toNearestWall(ahead(heading, nextSpeed)) >= WALL_GAP
                        && toNearestWall(ahead(heading, roomToStop(nextSpeed))) >= WALL_GAP);
    }

    /** A tick at this speed, and then the braking. */
    private static double roomToStop(double speed) {
        double room = 0;
        for (double left = Math.abs(speed); left > 0; left -= 2) room += left;
        return Math.copySign(room, speed);
    }

    private double nextSpeed(double target) {
        double sign = target < 0 ? -1 : 1;
        double speed = sign * speed();
        double goal = Math.min(Math.abs(target), TOP_SPEED);
        if (speed >= 0) return sign * clamp(goal, speed - 2, speed + 1);
        // A tick can brake to 0 and spend what is left of it accelerating.
        return sign * Math.min(goal, speed <= -2 ? speed + 2 : 1 + speed / 2);
    }

    /** A robot turns before its speed changes, so the next speed does not matter. */
    private double grantedTurn(double turn, double nextSpeed) {
        // A robot that has just rammed another stands still, and cannot turn for a tick.
        if (speed() == 0 && Math.abs(expectedSpeed) > ROUNDING) return 0;
        return clamp(turn, -fastestTurn(speed()), fastestTurn(speed()));
    }

    /** North, east, south and west: at 0, 90, 180 and 270 degrees. */
    private double[] toEachWall(double x, double y) {
        return new double[] {height() - y, width() - x, y, x};
    }

    /** Classic measures from north, so the sine goes with x. */
    private Point2D ahead(double direction, double units) {
        double x = bot.getX() + units * Math.sin(direction);
        return new Point2D.Double(x, bot.getY() + units * Math.cos(direction));
    }

    private double directionTo(Point2D point) {
        return Math.atan2(point.getX() - bot.getX(), point.getY() - bot.getY());
    }

    private double shortest(double angle) {
        return Utils.normalRelativeAngle(angle);
    }

    private double positive(double angle) {
        return Utils.normalAbsoluteAngle(angle);
    }

    private double heading() {
        return bot.getHeadingRadians();
    }

    private double speed() {
        return bot.getVelocity();
    }

    private double width() {
        return bot.getBattleFieldWidth();
    }

    private double height() {
        return bot.getBattleFieldHeight();
    }
    // With tank-royale

    // The rest is particular to Tank Royale.

    /** The directions ORBIT and AWAY_FROM_ENEMY need this after each scan. */
    public void setEnemy(double x, double y) {
        enemy = new Point2D.Double(x, y);
    }

    private void order(double speed, double turn) {
        bot.setTargetSpeed(speed);
        bot.setTurnRate(turn);
    }

    /** A bot moves before it turns, and can stop dead. One that is against a wall may follow it. */
    private boolean canStillStop(double nextSpeed, double turn) {
        double gap = Math.min(WALL_GAP, toNearestWall(position()));
        return toNearestWall(ahead(heading(), nextSpeed)) >= gap;
    }

    private double nextSpeed(double target) {
        double speed = speed();
        if (speed == 0 || target == 0) return clamp(target, -1, 1);
        double sign = Math.signum(speed);
        if (target * sign < 0) return speed / 2 - sign;
        double gain = clamp(Math.abs(target) - Math.abs(speed), -2, 1);
        return sign * Math.min(TOP_SPEED, Math.abs(speed) + gain);
    }

    private static double grantedTurn(double turn, double nextSpeed) {
        return clamp(turn, -fastestTurn(nextSpeed), fastestTurn(nextSpeed));
    }

    /** East, north, west and south: at 0, 90, 180 and 270 degrees. */
    private double[] toEachWall(double x, double y) {
        return new double[] {width() - x, height() - y, x, y};
    }

    private Point2D ahead(double direction, double units) {
        double x = bot.getX() + units * Math.cos(Math.toRadians(direction));
        return new Point2D.Double(x, bot.getY() + units * Math.sin(Math.toRadians(direction)));
    }

    private double directionTo(Point2D point) {
        return bot.directionTo(point.getX(), point.getY());
    }

    private double shortest(double angle) {
        return bot.normalizeRelativeAngle(angle);
    }

    private double positive(double angle) {
        return bot.normalizeAbsoluteAngle(angle);
    }

    private double heading() {
        return bot.getDirection();
    }

    private double speed() {
        return bot.getSpeed();
    }

    private double width() {
        return bot.getArenaWidth();
    }

    private double height() {
        return bot.getArenaHeight();
    }
    // End
}
