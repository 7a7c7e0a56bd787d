package myrobot;

/** How a body moves when nothing is in its way, which is where the two games differ. */
enum Game {
    CLASSIC,
    TANK_ROYALE;

    /** One tick later. Classic turns and then moves; Tank Royale moves and then turns. */
    Motion predict(Motion now, Drive drive) {
        boolean classic = this == CLASSIC;
        double speed = nextSpeed(now.speed, drive.speed);
        double turn = Angles.limited(drive.turn, Physics.maxTurn(classic ? now.speed : speed));
        double heading = now.heading + turn;
        Vec2 position = now.position.project(classic ? heading : now.heading, speed);
        return new Motion(position, heading, speed);
    }

    /** A classic bot that has just rammed another cannot turn. */
    Motion predict(OwnState self, Drive drive) {
        boolean stunned = self.rammed && this == CLASSIC;
        return predict(self.motion, stunned ? new Drive(drive.speed, 0) : drive);
    }

    double nextSpeed(double speed, double target) {
        if (this == TANK_ROYALE) {
            return speed < 0 ? -royaleSpeed(-speed, -target) : royaleSpeed(speed, target);
        }
        double goal = Math.min(Math.abs(target), Physics.TOP_SPEED);
        return target < 0 ? -classicSpeed(-speed, goal) : classicSpeed(speed, goal);
    }

    /** How far a bot still travels once it orders a stop. Tank Royale's stop dead. */
    double brakingDistance(double speed) {
        if (this == TANK_ROYALE) return 0;
        double size = Math.abs(speed);
        return Math.max(size - 2, 0) + Math.max(size - 4, 0) + Math.max(size - 6, 0);
    }

    /** For a goal that is not negative. */
    private static double classicSpeed(double speed, double goal) {
        if (speed >= 0) return Math.max(speed - 2, Math.min(goal, speed + 1));
        // A tick can brake to 0 and spend what is left of it accelerating.
        double brakingTime = -speed / 2;
        double gain = 2 * Math.min(1, brakingTime) + Math.max(0, 1 - brakingTime);
        return Math.min(goal, speed + gain);
    }

    /** For a speed that is not negative. */
    private static double royaleSpeed(double speed, double target) {
        if (speed == 0) return Numbers.clamp(target, -1, 1);
        if (target <= 0) return target == 0 ? 0 : speed / 2 - 1;
        return Math.min(Physics.TOP_SPEED, speed + Numbers.clamp(target - speed, -2, 1));
    }
}
