package myrobot;

/** How a body moves in Tank Royale, when nothing is in its way. */
final class Game {
    static final boolean IS_CLASSIC = false;

    /** One tick later. A bot moves, and then turns. */
    static Motion predict(Motion now, Drive drive) {
        double speed = nextSpeed(now.speed, drive.speed);
        double heading = now.heading + Angles.limited(drive.turn, Physics.maxTurn(speed));
        return new Motion(now.position.project(now.heading, speed), heading, speed);
    }

    static Motion predict(OwnState self, Drive drive) {
        return predict(self.motion, drive);
    }

    static double nextSpeed(double speed, double target) {
        if (speed < 0) return -nextSpeed(-speed, -target);
        if (speed == 0) return Numbers.clamp(target, -1, 1);
        if (target <= 0) return target == 0 ? 0 : speed / 2 - 1;
        return Math.min(Physics.TOP_SPEED, speed + Numbers.clamp(target - speed, -2, 1));
    }

    /** How far a bot still travels once it orders a stop: it stops dead. */
    static double brakingDistance(double speed) {
        return 0;
    }

    /** Where a bot may end its next move. One that is against a wall may follow it. */
    static Rect roomToMove(Rect floor, Vec2 position) {
        Vec2 low = new Vec2(Math.min(floor.low.x, position.x), Math.min(floor.low.y, position.y));
        return new Rect(low,
                new Vec2(Math.max(floor.high.x, position.x), Math.max(floor.high.y, position.y)));
    }
}
