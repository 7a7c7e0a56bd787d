package myrobot;

import java.util.SplittableRandom;

/** A way to choose where to go. */
interface Movement {
    /** Why a movement has lost the controls for a while. A jam is a collision after another. */
    enum Interruption { COLLISION, JAM, PINNED }

    /** Called before every round. What it has learned may stay. */
    default void startRound() {}

    default void observe(MovementContext context, Observation seen) {}

    Intent decide(MovementContext context, SplittableRandom random);

    /** For a shot that is aimed on this tick. Null unless it makes use of shadows. */
    default WavesToShadow wavesToShadow(int tick) {
        return null;
    }

    default void interrupt(Interruption cause) {}

    /** One that does not is left alone, whatever runs into it. */
    default boolean drives() {
        return true;
    }
}
