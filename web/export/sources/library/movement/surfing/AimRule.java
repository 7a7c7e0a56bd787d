package myrobot;

/** The ways in which simple guns aim. */
enum AimRule {
    LINEAR,
    HEAD_ON,
    /** A lead from the target's lateral velocity alone, whatever the walls. */
    LATERAL,
    /** The same, but whatever the bullet's speed too. */
    FIXED_LATERAL,
    CIRCULAR,
    /** As if the target would turn half as fast. */
    HALF_CIRCULAR,
    /** Circular, allowing for a change of speed and for the gun's own step. */
    ACCELERATING;

    /** An offset on the wave. A gun aims a tick before it fires, from where it is then. */
    double aim(Wave wave, Vec2 aimedFrom, OwnTrack.Seen target, Rect floor) {
        Vec2 gun = this == ACCELERATING ? wave.origin : aimedFrom;
        return wave.offsetOf(wave.origin.plus(lineOfFire(gun, wave.speed, target, floor)));
    }

    private Vec2 lineOfFire(Vec2 gun, double bulletSpeed, OwnTrack.Seen target, Rect floor) {
        Vec2 ahead = UnitSteps.towards(gun, target.position);
        if (this == HEAD_ON) return ahead;
        if (this != LATERAL && this != FIXED_LATERAL)
            return toMeeting(gun, bulletSpeed, target, floor);
        double sine = ahead.cross(target.course) * target.speed
                / (this == LATERAL ? bulletSpeed : Tuning.RULE_FIXED_SPEED);
        return UnitSteps.rotate(ahead, new Vec2(Math.sqrt(1 - sine * sine), sine));
    }

    /**
     * From the gun to where its bullet would meet a target that goes on like that, up to a wall.
     */
    private Vec2 toMeeting(Vec2 gun, double bulletSpeed, OwnTrack.Seen target, Rect floor) {
        double turn = this == LINEAR ? 0 : target.turn * (this == HALF_CIRCULAR ? 0.5 : 1);
        double acceleration = this == ACCELERATING ? Math.max(target.acceleration, -1) : 0;
        Vec2 spin = Trigonometry.direction(turn);
        Vec2 position = target.position;
        Vec2 course = target.course;
        double speed = target.speed;
        double flown = bulletSpeed;
        while (flown * flown < position.minus(gun).squaredLength() && floor.contains(position)) {
            course = UnitSteps.rotate(course, spin);
            position = position.plus(course.times(speed));
            speed = Numbers.clamp(speed + acceleration, -Physics.TOP_SPEED, Physics.TOP_SPEED);
            flown += bulletSpeed;
        }
        return floor.clamp(position).minus(gun);
    }
}
