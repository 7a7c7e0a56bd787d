package myrobot;

import java.util.SplittableRandom;

/** Drives as the movement says, unless the bot first has to free itself. */
final class Driver {
    private final Movement movement;
    private final SplittableRandom random;
    private Recovery recovery;

    Driver(Movement movement, SplittableRandom random) {
        this.movement = movement;
        this.random = random;
    }

    void startRound() {
        recovery = new Recovery();
        movement.startRound();
    }

    void observe(MovementContext context, Observation seen) {
        recovery.observe(context.motion);
        movement.observe(context, seen);
    }

    Drive decide(MovementContext context) {
        if (!movement.drives()) return Drive.STOP;
        Movement.Interruption cause = recovery.startIfNeeded(context, random);
        if (cause != null) movement.interrupt(cause);
        Intent intent = recovery.intent(context);
        if (intent == null) intent = movement.decide(context, random);
        Drive ordered = new Steering(intent, context).ordered;
        recovery.note(context, intent, ordered);
        return ordered;
    }
}
