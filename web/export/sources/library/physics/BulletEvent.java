package myrobot;

/** The end of a bullet that this bot fired or was hit by. */
final class BulletEvent {
    /** HIT_BULLET describes the enemy's bullet that one of ours met. */
    enum Kind { HIT_ENEMY, HIT_BY_ENEMY, HIT_BULLET }

    final Kind kind;
    final int enemy;
    final Vec2 position;
    final double heading;
    final double power;

    BulletEvent(Kind kind, int enemy, Vec2 position, double heading, double power) {
        this.kind = kind;
        this.enemy = enemy;
        this.position = position;
        this.heading = heading;
        this.power = power;
    }
}
