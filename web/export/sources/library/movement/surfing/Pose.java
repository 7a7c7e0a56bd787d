package myrobot;

/** The surfer on one tick of an imagined path. */
final class Pose {
    int tick;
    Vec2 position;
    /** A unit step, which spares the search all its trigonometry. */
    Vec2 facing;
    double speed;
    /** The way that it last went round: 1 is counter-clockwise, and -1 clockwise. */
    int side;
    Vec2 enemy;
    /** The move that led here, which is a side or 0 to brake, and its order. */
    int move;
    Drive drive;
    /** In place of the move, on a path away from a rammer. */
    int manoeuvre;
    /** A classic bot that has just rammed another cannot turn. */
    boolean stunned;

    /** For a bot at rest. */
    Pose aTickLater() {
        Pose later = new Pose();
        later.tick = tick + 1;
        later.position = position;
        later.facing = facing;
        later.side = side;
        later.enemy = enemy;
        return later;
    }

    /** Where it is heading for. */
    Vec2 ahead() {
        return position.plus(facing.times(Tuning.PATH_COASTING_TICKS * speed));
    }
}
