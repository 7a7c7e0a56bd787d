package myrobot;

final class Motion {
    final Vec2 position;
    final double heading;
    /** Units a tick; negative when backing. */
    final double speed;

    Motion(Vec2 position, double heading, double speed) {
        this.position = position;
        this.heading = heading;
        this.speed = speed;
    }

    /** The way that the bot is going, which is astern when it backs. */
    double travel() {
        return speed < 0 ? heading + Angles.HALF_TURN : heading;
    }
}
