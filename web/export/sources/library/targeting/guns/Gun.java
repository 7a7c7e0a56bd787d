package myrobot;

/** A way to aim. */
interface Aim {
    /** The turn from the enemy's bearing at which to fire, positive the way that it is going. */
    double offset(Situation now, RecordLog log);

    /** Whether it needs waves to be sent. */
    default boolean learns() {
        return false;
    }

    /** The votes behind the last offset, or null if there were none. */
    default Density density() {
        return null;
    }

    /** Called as a bullet leaves with its wave. */
    default void fired(FlyingWave flying, RecordLog log) {}
}
