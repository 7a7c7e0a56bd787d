package myrobot;

import java.util.SplittableRandom;

/** Stays where it is. */
final class StillMovement implements Movement {
    @Override
    public Intent decide(MovementContext context, SplittableRandom random) {
        return Intent.holdLine(context.motion, 0);
    }

    @Override
    public boolean drives() {
        return false;
    }
}
