package myrobot;

/** What a movement wants of one tick, before smoothing and the guard. */
final class Intent {
    double travel;
    double speed;
    boolean reverse = true;
    boolean smooth = true;
    /** Finish a turn on the spot before driving off. */
    boolean pivot;
    /** The way round the enemy that it means to go: 1 is counter-clockwise, and 0 neither. */
    int orbitSide;
    /** Null if it heads for no point. */
    Vec2 destination;
    /** It has arrived for good, so it is not stuck, however long it stands. */
    boolean toldToStay;
    /** It pauses, which does not count as being stuck either. */
    boolean waiting;

    Intent(double travel, double speed) {
        this.travel = travel;
        this.speed = speed;
    }

    /** Keeps the body's line, and drives along it at a signed speed. */
    static Intent holdLine(Motion motion, double speed) {
        boolean astern = (speed == 0 ? motion.speed : speed) < 0;
        double travel = astern ? motion.heading + Angles.HALF_TURN : motion.heading;
        Intent intent = new Intent(travel, Math.abs(speed));
        intent.smooth = false;
        return intent;
    }
}
