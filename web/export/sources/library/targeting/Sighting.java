package myrobot;

/** An enemy on one tick, with what the ticks before say of it. */
final class Sighting {
    int tick;
    /** Its place in the enemy's track. */
    int step;
    Vec2 position;
    /** The unit step along which it moves, or last moved. */
    Vec2 course;
    /** Never negative: backing turns the course round. */
    float speed;
    float acceleration;
    /** In the last tick. */
    float turn;
    float travel10;
    float travel25;
    int sinceSpeedChange;
    int sinceReversal;
    int sinceBraking;
    /** Which way it last went round us. */
    boolean clockwise;

    /** Whether it goes clockwise round a point. With no lateral velocity, it is as it was. */
    boolean goesClockwise(Vec2 round) {
        double lateral = position.minus(round).cross(course) * speed;
        return Math.abs(lateral) < 1e-6 ? clockwise : lateral < 0;
    }
}
