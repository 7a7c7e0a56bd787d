package myrobot;

/** A shot at the surfer, real or not, as the enemy's gun sees it. */
final class EnemyAim {
    static final int FEATURE_COUNT = 12;

    final OwnTrack.Seen target;
    final double power;
    /** Ticks to the enemy's nearest real shot, so 0 for a real one. */
    final int virtuality;
    final Wave wave;
    /** The plain escape angle. */
    final double widest;
    /** The same, where the walls leave room for it. */
    final Escape escape;
    /** The surfer, with each part scaled to about 0..1. */
    final float[] features;

    EnemyAim(OwnTrack.Seen target, int fireTick, Vec2 origin, double power, int virtuality,
            Battlefield field) {
        this.target = target;
        this.power = power;
        this.virtuality = virtuality;
        Vec2 toTarget = target.position.minus(origin);
        int lateralDirection = toTarget.cross(target.course) < -1e-6 ? -1 : 1;
        wave = new Wave(fireTick, origin, Combat.bulletSpeed(power), toTarget, lateralDirection);
        widest = Combat.maxEscapeAngle(wave.speed);
        escape = new Escape(escapeByWalls(field.floor, 1), escapeByWalls(field.floor, -1));
        features = featuresIn(field.arena);
    }

    /** Where a gun aims that expects the surfer to keep its speed, and turn by so much a tick. */
    double predictedFactor(double turn, Rect floor) {
        Vec2 spin = Trigonometry.direction(turn);
        Vec2 position = target.position;
        Vec2 step = target.course.times(target.speed);
        for (int tick = wave.fireTick; !wave.reaches(position, tick - 1); tick++) {
            step = UnitSteps.rotate(step, spin);
            position = floor.clamp(position.plus(step));
        }
        return wave.offsetOf(position) / widest;
    }

    /** The offset that a straight run on that side reaches, sliding along any wall it meets. */
    private double escapeByWalls(Rect floor, int side) {
        double sine = Physics.TOP_SPEED / wave.speed;
        double tangent = sine / Math.sqrt(1 - sine * sine);
        Vec2 turn = new Vec2(-sine * tangent, sine * side * wave.lateralDirection);
        Vec2 end = floor.clamp(
                wave.origin.plus(wave.toEnemy).plus(UnitSteps.rotate(wave.toEnemy, turn)));
        return Numbers.clamp(wave.offsetOf(end) * side, widest * Tuning.WAVE_LEAST_ESCAPE, widest);
    }

    private float[] featuresIn(Rect arena) {
        double range = Math.max(wave.toEnemy.length(), Physics.HALF_BOT);
        double flight = range / wave.speed;
        double pace = target.speed / Physics.TOP_SPEED;
        double across = Math.abs(wave.toEnemy.cross(target.course));
        double offEnemy = Trigonometry.arcTangent(across, -wave.toEnemy.dot(target.course));
        return new float[] {
                part(flight / Tuning.WAVE_FULL_FLIGHT),
                part(across / range * pace),
                part(pace),
                part((target.acceleration + 2) / 3),
                part(offEnemy / Angles.HALF_TURN),
                part(wave.orbitRoom(arena, 1) / Tuning.WAVE_FULL_ROOM),
                part(wave.orbitRoom(arena, -1) / Tuning.WAVE_FULL_ROOM),
                part(target.sinceSpeedChange / flight),
                part(target.sinceReversal / flight),
                part(target.travel / 80),
                part(power / Combat.MAX_FIRE_POWER),
                part(virtuality / 8.0),
        };
    }

    private static float part(double value) {
        return (float) Numbers.clamp(value, 0, 1);
    }
}
