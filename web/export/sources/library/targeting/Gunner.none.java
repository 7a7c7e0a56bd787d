package myrobot;

/** What the rest of the bot knows of its gun. One that overrides nothing never turns or fires. */
class Gun {
    /** Forgets where everybody is, and keeps what it has learned. */
    void startRound() {}

    void observe(Observation seen, int target) {}

    /** Fills in the gun's orders. The target is negative if there is none. */
    void decide(Observation seen, int target, Vec2 nextPosition, Orders orders) {}

    boolean firesSoon(OwnState self) {
        return false;
    }

    /** Lines for the bot's console, or none. */
    String report() {
        return "";
    }
}
