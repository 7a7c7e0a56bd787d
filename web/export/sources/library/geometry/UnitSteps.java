package myrobot;

/** A step of length 1 can stand for an angle, and then a turn needs no sine or cosine. */
final class UnitSteps {
    /** A step, turned by the angle that a unit step points along. */
    static Vec2 rotate(Vec2 step, Vec2 turn) {
        return new Vec2(step.x * turn.x - step.y * turn.y, step.x * turn.y + step.y * turn.x);
    }

    /** The unit step towards a point, or a shorter one if that is less than a unit away. */
    static Vec2 towards(Vec2 from, Vec2 to) {
        return to.minus(from).times(1 / Math.max(from.distanceTo(to), 1));
    }
}
