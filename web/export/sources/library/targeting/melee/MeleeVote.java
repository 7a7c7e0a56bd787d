package myrobot;

/** Where an enemy may be when a bullet reaches it. */
final class MeleeVote {
    final Vec2 position;
    /** One enemy's add up to 1. */
    double weight;
    /** The unit step from the gun towards it. */
    Vec2 way;
    double range;
    /** Of a hit on that enemy. */
    double worth;
    /** Of the bullet that meets it there. */
    double power;

    MeleeVote(Vec2 position, double weight) {
        this.position = position;
        this.weight = weight;
    }
}
