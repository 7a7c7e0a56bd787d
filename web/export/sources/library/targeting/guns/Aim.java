package myrobot;

/** A way to aim. */
interface Aim {
    /** The turn from the enemy's bearing at which to fire, positive the way that it is going. */
    double offset(Situation now, RecordLog log);

    /** Whether it needs waves to be sent. */
    default boolean learns() {
        return false;
    }
}
