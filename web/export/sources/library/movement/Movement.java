package myrobot;

/** A way to choose where to go. */
interface Movement {
    /** Why a movement has lost the controls for a while. A jam is a collision after another. */
    enum Interruption { COLLISION, JAM, PINNED }

    /** Called before every round. What it has learned may stay. */
    default void startRound() {}

    default void observe(MovementContext context, Observation seen) {}

    Intent decide(MovementContext context);

    default void interrupt(Interruption cause) {}
}
