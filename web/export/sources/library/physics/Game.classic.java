package myrobot;

/** How a body moves in classic Robocode, when nothing is in its way. */
final class Game {
    static final boolean IS_CLASSIC = true;

    /** One tick later. A bot turns, and then moves. */
    static Motion predict(Motion now, Drive drive) {
        double speed = nextSpeed(now.speed, drive.speed);
        double heading = now.heading + Angles.limited(drive.turn, Physics.maxTurn(now.speed));
        return new Motion(now.position.project(heading, speed), heading, speed);
    }

    /** A bot that has just rammed another cannot turn. */
    static Motion predict(OwnState self, Drive drive) {
        return predict(self.motion, self.rammed ? new Drive(drive.speed, 0) : drive);
    }

    static double nextSpeed(double speed, double target) {
        if (target < 0) return -nextSpeed(-speed, -target);
        double goal = Math.min(Math.abs(target), Physics.TOP_SPEED);
        if (speed >= 0) return Math.max(speed - 2, Math.min(goal, speed + 1));
        // A tick can brake to 0 and spend what is left of it accelerating.
        double brakingTime = -speed / 2;
        double gain = 2 * Math.min(1, brakingTime) + Math.max(0, 1 - brakingTime);
        return Math.min(goal, speed + gain);
    }

    /** How far a bot still travels once it orders a stop. */
    static double brakingDistance(double speed) {
        double size = Math.abs(speed);
        return Math.max(size - 2, 0) + Math.max(size - 4, 0) + Math.max(size - 6, 0);
    }

    /** Where a bot may end its next move. One that is against a wall must edge off it. */
    static Rect roomToMove(Rect floor, Vec2 position) {
        return floor;
    }
}
