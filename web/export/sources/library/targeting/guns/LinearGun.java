package myrobot;

/** Fires at where the enemy will be if it keeps its speed and its heading, stopping at walls. */
class LinearGun implements Gun {
    @Override
    public double offset(Situation now) {
        // A hair wider than the floor, or a bot that follows a wall would seem to have hit it.
        Rect floor = now.field.arena.inset(Physics.HALF_BOT - 0.1);
        Vec2 spin = Trigonometry.direction(turnOf(now.enemy));
        Vec2 position = now.enemy.position;
        Vec2 step = now.enemy.course.times(now.enemy.speed);
        for (int tick = now.enemy.tick; !now.wave.reaches(position, tick); tick++) {
            step = UnitSteps.rotate(step, spin);
            if (!floor.contains(position.plus(step))) break;
            position = position.plus(step);
        }
        return now.wave.offsetOf(position);
    }

    /** What the enemy is taken to turn by on each tick. */
    double turnOf(Sighting enemy) {
        return 0;
    }
}
