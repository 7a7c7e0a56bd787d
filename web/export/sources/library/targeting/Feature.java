package myrobot;

/** One number about a situation. A situation and its mirror image measure the same. */
enum Feature {
    DISTANCE(0, 1200),
    LATERAL_VELOCITY(0, 8),
    ADVANCING_VELOCITY(-8, 8),
    WALL_DISTANCE(0, 400),
    FLIGHT_TIME(0, 100),
    SPEED(0, 8),
    ACCELERATION(-2, 1),
    TURN_RATE(-10, 10),
    RELATIVE_HEADING(0, 180),
    WALL_AHEAD(0, 1.5),
    WALL_BEHIND(0, 1.5),
    ROOM_AHEAD(200),
    SINCE_SPEED_CHANGE(20),
    SINCE_REVERSAL(30),
    SINCE_BRAKING(30),
    TRAVEL10(0, 80),
    TRAVEL25(0, 200),
    VIRTUALITY(0, 8),
    FIRE_POWER(0, 3),
    BATTLE_TIME(1000);

    private final double low;
    private final double high;
    /** For a count without a limit, the value that is normalised to a half. */
    private final double halfway;

    Feature(double low, double high) {
        this.low = low;
        this.high = high;
        this.halfway = 0;
    }

    Feature(double halfway) {
        this.low = 0;
        this.high = 0;
        this.halfway = halfway;
    }

    /** To about 0..1. In a count, the step from 1 to 2 matters more than that from 51 to 52. */
    double normalize(double raw) {
        if (this == BATTLE_TIME) return Math.log1p(raw / halfway) / 4;
        if (halfway > 0) return raw / (raw + halfway);
        return Numbers.clamp((raw - low) / (high - low), 0, 1);
    }

    double measure(Situation now) {
        Sighting enemy = now.enemy;
        switch (this) {
            case DISTANCE:
                return now.range;
            case LATERAL_VELOCITY:
                return Math.abs(now.wave.toEnemy.cross(enemy.course)) * enemy.speed / now.range;
            case ADVANCING_VELOCITY:
                return -now.wave.toEnemy.dot(enemy.course) * enemy.speed / now.range;
            case WALL_DISTANCE:
                return now.field.arena.clearance(enemy.position);
            case FLIGHT_TIME:
                return now.range / now.wave.speed;
            case SPEED:
                return enemy.speed;
            case ACCELERATION:
                return enemy.acceleration;
            case TURN_RATE:
                return Angles.toDegrees(enemy.turn) * now.wave.lateralDirection;
            case RELATIVE_HEADING:
                return relativeHeading(now);
            case WALL_AHEAD:
                return now.wave.orbitRoom(now.field.arena, 1);
            case WALL_BEHIND:
                return now.wave.orbitRoom(now.field.arena, -1);
            case ROOM_AHEAD:
                return roomAhead(enemy, now.field.floor);
            case SINCE_SPEED_CHANGE:
                return enemy.sinceSpeedChange;
            case SINCE_REVERSAL:
                return enemy.sinceReversal;
            case SINCE_BRAKING:
                return enemy.sinceBraking;
            case TRAVEL10:
                return enemy.travel10;
            case TRAVEL25:
                return enemy.travel25;
            case VIRTUALITY:
                return now.virtuality;
            case FIRE_POWER:
                return now.power;
            default:
                return enemy.tick;
        }
    }

    /** In degrees: 0 comes straight at us, and 180 runs straight away. */
    private static double relativeHeading(Situation now) {
        double cosine = -now.wave.toEnemy.dot(now.enemy.course) / now.range;
        return Angles.toDegrees(StrictMath.acos(Numbers.clamp(cosine, -1, 1)));
    }

    /** How far the enemy can drive straight on. */
    private static double roomAhead(Sighting enemy, Rect floor) {
        double across = roomAlong(enemy.position.x, enemy.course.x, floor.low.x, floor.high.x);
        double along = roomAlong(enemy.position.y, enemy.course.y, floor.low.y, floor.high.y);
        return Numbers.clamp(Math.min(across, along), 0, Combat.RADAR_RANGE);
    }

    private static double roomAlong(double at, double step, double low, double high) {
        // A bot that follows a wall is a rounding error from parallel to it.
        return Math.abs(step) < 1e-3 ? Combat.RADAR_RANGE : ((step > 0 ? high : low) - at) / step;
    }
}
