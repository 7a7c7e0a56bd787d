package myrobot;

import java.util.SplittableRandom;

/** Drives as the movement says, unless the bot first has to free itself. */
final class Driver {
    private final Battlefield field;
    private final Movement movement;
    private final SplittableRandom random;
    private Recovery recovery;
    private MovementContext context;
    // With Shield
    /** Its order stands in for the movement's. */
    Shield shield;
    // End

    Driver(Battlefield field, Movement movement, long seed) {
        this.field = field;
        this.movement = movement;
        random = new SplittableRandom(seed);
    }

    void startRound() {
        recovery = new Recovery();
        movement.startRound();
    }

    void observe(Observation seen, Radar radar) {
        context = new MovementContext(field, random, radar, seen.tick, seen.self);
        // With Shield
        context.shielded = shield.orders != null;
        // End
        movement.observe(context, seen);
    }

    Drive decide() {
        Movement.Interruption cause = recovery.startIfNeeded(context);
        if (cause != null) movement.interrupt(cause);
        Intent intent = recovery.intent(context);
        // With Shield
        if (intent != null) shield.interrupt();
        if (intent == null && context.shielded) {
            intent = Intent.holdLine(context.motion, shield.orders.drive.speed);
            intent.travel += shield.orders.drive.turn;
            intent.toldToStay = true;
        }
        // End
        if (intent == null) intent = movement.decide(context);
        Drive ordered = new Steering(intent, context).ordered;
        recovery.note(context, intent, ordered);
        return ordered;
    }
}
