package myrobot;

/** Where an enemy's bullet is taken to be. */
final class ExpectedBullet {
    final int fireTick;
    final Vec2 origin;
    /** A unit step. */
    final Vec2 forward;
    final double speed;

    ExpectedBullet(ShotDetector.Shot shot, double heading) {
        fireTick = shot.fireTick;
        origin = shot.origin;
        forward = Trigonometry.direction(heading);
        speed = Combat.bulletSpeed(shot.power);
    }

    double flown(int tick) {
        return speed * (tick - fireTick);
    }

    /** How far it flies to come level with that point. */
    double levelWith(Vec2 point) {
        return point.minus(origin).dot(forward);
    }

    /** How far that point is from its line. */
    double passes(Vec2 point) {
        return Math.abs(point.minus(origin).cross(forward));
    }
}
