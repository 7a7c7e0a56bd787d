package myrobot;

/** All that was known when a wave was aimed, which is one tick before it left. */
final class Situation {
    final Battlefield field;
    final Sighting enemy;
    final Vec2 origin;
    final double power;
    /** Ticks to the nearest real shot, so 0 if a bullet left with the wave. */
    final int virtuality;
    final Wave wave;
    /** Never less than half a bot, because it is divided by. */
    final double range;

    Situation(Battlefield field, Sighting enemy, Vec2 origin, double power, int virtuality) {
        this.field = field;
        this.enemy = enemy;
        this.origin = origin;
        this.power = power;
        this.virtuality = virtuality;
        Vec2 toEnemy = enemy.position.minus(origin);
        int lateralDirection = enemy.goesClockwise(origin) ? -1 : 1;
        wave = new Wave(
                enemy.tick + 1, origin, Combat.bulletSpeed(power), toEnemy, lateralDirection);
        range = Math.max(Physics.HALF_BOT, toEnemy.length());
    }

    /** The angle that the enemy's body covers. */
    double botWidth() {
        return 2 * Physics.HALF_BOT / range;
    }
}
