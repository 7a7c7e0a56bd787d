package myrobot;

/** Wall smoothing turns the way that keeps the bot going round its enemy. */
final class SmoothingSide {
    static int choose(Intent intent, MovementContext context) {
        if (context.enemy == null) return 0;
        // Going counter-clockwise round an enemy, a turn to the left keeps going round it.
        if (intent.orbitSide != 0) return intent.orbitSide;
        double travel = context.motion.speed == 0 ? intent.travel : context.motion.travel();
        Vec2 course = Trigonometry.direction(travel);
        return context.position.minus(context.enemy).cross(course) < 0 ? -1 : 1;
    }
}
