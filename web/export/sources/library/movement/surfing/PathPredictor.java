package myrobot;

/**
 * Turns moves into orders that stay off the walls, and plays them by the rules of motion. One turn
 * can take ten thousand such steps, so they make few objects and few calls.
 */
final class PathPredictor {
    /**
     * Against a rammer it does not orbit. It drives forwards, backs up or brakes, and meanwhile
     * goes straight or turns hard to either side.
     */
    static final int MANOEUVRE_COUNT = 9;

    private static final double[] SIGNS = {1, -1, 0};
    private static final Vec2 EAST = new Vec2(1, 0);
    private static final Vec2 WEST = new Vec2(-1, 0);
    private static final Vec2 NORTH = new Vec2(0, 1);
    private static final Vec2 SOUTH = new Vec2(0, -1);

    private final Rect floor;
    /** From here a bot can brake in time, at any speed. */
    private final Rect awayFromWalls;

    PathPredictor(Battlefield field) {
        floor = field.floor;
        awayFromWalls = floor.inset(Game.brakingDistance(Physics.TOP_SPEED) + 1);
    }

    /** One tick on. */
    Pose next(Pose pose, int move) {
        int side = move == 0 ? pose.side : move;
        Vec2 course = desiredCourse(pose, side);
        double gear = pose.facing.dot(course) < 0 ? -1 : 1;
        // The sine is as good as the angle, for a turn small enough to be made in one tick.
        double turn = pose.facing.cross(course) * gear;
        // A Tank Royale bot stops dead, which is quicker than ordering it into reverse.
        boolean stops = move == 0 || (!Game.IS_CLASSIC && pose.speed * gear < 0);
        Pose next = drive(pose, stops ? 0 : gear * Settings.MAX_SPEED, turn);

        next.tick = pose.tick + 1;
        next.side = side;
        next.move = move;
        next.enemy = pose.enemy;
        return next;
    }

    /** One tick on, by one of the manoeuvres. Going straight, it follows any wall that it meets. */
    Pose afterManoeuvre(Pose pose, int manoeuvre) {
        double gear = SIGNS[manoeuvre / 3];
        double turn = SIGNS[(manoeuvre + 2) % 3];
        if (turn == 0 && gear != 0) {
            Vec2 travel = pose.facing.times(gear);
            int inwards = travel.cross(floor.centre().minus(pose.position)) < 0 ? -1 : 1;
            turn = travel.cross(offWalls(travel, pose, inwards));
        }
        Pose next = drive(pose, gear * Settings.MAX_SPEED, pose.stunned ? 0 : turn);
        next.tick = pose.tick + 1;
        next.side = pose.side;
        next.manoeuvre = manoeuvre;
        return next;
    }

    /** Moves the body by that order. If a wall is in the way it brakes, or else brakes straight. */
    Pose drive(Pose pose, double speed, double turn) {
        Pose next = tryDrive(pose, speed, turn);
        if (next == null) next = tryDrive(pose, 0, turn);
        return next == null ? tryDrive(pose, 0, 0) : next;
    }

    private Vec2 desiredCourse(Pose pose, int side) {
        double awayX = pose.position.x - pose.enemy.x;
        double awayY = pose.position.y - pose.enemy.y;
        double range = Math.sqrt(awayX * awayX + awayY * awayY);
        if (range < 1) return pose.facing;
        double lean = Math.max(
                Settings.RETREAT * (1 - range / Settings.DISTANCE), -Tuning.PATH_MOST_LEAN_IN);
        double scale = 1 / (range * Math.sqrt(1 + lean * lean));
        Vec2 round = new Vec2(
                (awayX * lean - awayY * side) * scale, (awayX * side + awayY * lean) * scale);
        return offWalls(round, pose, side);
    }

    private Vec2 offWalls(Vec2 wanted, Pose pose, int side) {
        Vec2 course = offSides(wanted, pose, side);
        // In a corner, turning from one wall can lead into the other.
        Vec2 turned = offEnds(course, pose, side);
        return turned == course ? course : offSides(turned, pose, side);
    }

    private Vec2 offSides(Vec2 course, Pose pose, int side) {
        double east = floor.high.x - pose.position.x;
        double west = pose.position.x - floor.low.x;
        return east < west ? turnFromWall(course, EAST, east, side)
                           : turnFromWall(course, WEST, west, side);
    }

    private Vec2 offEnds(Vec2 course, Pose pose, int side) {
        double north = floor.high.y - pose.position.y;
        double south = pose.position.y - floor.low.y;
        return north < south ? turnFromWall(course, NORTH, north, side)
                             : turnFromWall(course, SOUTH, south, side);
    }

    /** Wall smoothing in closed form: the course turns until its probe ends on the margin. */
    private static Vec2 turnFromWall(Vec2 course, Vec2 outward, double gap, int side) {
        double room = gap - Tuning.PATH_WALL_MARGIN;
        double towards = course.dot(outward);
        if (room >= 0 && towards * Settings.WALL_PROBE <= room + 1e-9) return course;
        // From within the margin, it leaves steeply.
        double allowed =
                room < 0 ? room / (3 * Tuning.PATH_WALL_MARGIN) : room / Settings.WALL_PROBE;
        if (towards <= allowed + 1e-9) return course;
        return UnitSteps.rotate(
                outward, new Vec2(allowed, side * Math.sqrt(1 - allowed * allowed)));
    }

    /** Null if the bot could not brake before a wall after that order. */
    private Pose tryDrive(Pose pose, double speed, double turn) {
        Pose next = new Pose();
        next.speed = Game.nextSpeed(pose.speed, speed);
        double turned =
                Angles.limited(turn, Physics.maxTurn(Game.IS_CLASSIC ? pose.speed : next.speed));
        next.facing = turnedBy(pose.facing, turned);
        Vec2 step = Game.IS_CLASSIC ? next.facing : pose.facing;
        next.position = new Vec2(
                pose.position.x + step.x * next.speed, pose.position.y + step.y * next.speed);
        next.drive = new Drive(speed, turned);
        boolean lastResort = speed == 0 && turn == 0;
        return next.speed == 0 || lastResort || canBrake(next) ? next : null;
    }

    private boolean canBrake(Pose pose) {
        if (awayFromWalls.contains(pose.position)) return true;
        double rolls = Math.copySign(Game.brakingDistance(pose.speed), pose.speed);
        Vec2 rest = pose.position.plus(pose.facing.times(rolls));
        return Math.min(floor.clearance(pose.position), floor.clearance(rest)) >= 0.05;
    }

    /** The series is good to a hundred-millionth for the 10 degrees that a body can turn. */
    static Vec2 turnedBy(Vec2 step, double radians) {
        double square = radians * radians;
        double cosine = 1 - square * (1.0 / 2 - square * (1.0 / 24));
        double sine = radians * (1 - square * (1.0 / 6 - square * (1.0 / 120)));
        return new Vec2(step.x * cosine - step.y * sine, step.x * sine + step.y * cosine);
    }
}
