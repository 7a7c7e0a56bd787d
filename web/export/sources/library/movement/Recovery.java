package myrobot;

/** Takes over while the bot is stuck: it backs off from a bot, or else drives to open floor. */
final class Recovery {
    private static final int BACK_OFF_TICKS = 10;
    private static final int FREEING_TICKS = 40;
    private static final double ROOM_TO_TURN = 120;

    private final StuckDetector stuck = new StuckDetector();
    private double speedOrdered;
    /** The tick at which the movement drives again. */
    private int until;
    /** Of backing off. */
    private Drive arc;
    /** Where a pinned bot is going instead, or null. */
    private Vec2 openFloor;

    /** Call it on every tick. It takes over if it must, and says why. Otherwise it gives null. */
    Movement.Interruption startIfNeeded(MovementContext context) {
        stuck.observe(context.motion);
        // With EscapeSearch
        if (context.escaping) return null;
        // End
        if (context.self.rammed || (stuck.isCaughtOnABot() && context.tick >= until)) {
            return backOff(context);
        }
        if (!stuck.isPinned()) return null;
        // At random, because the same way out could lead to the same trap.
        openFloor = context.randomPointIn(context.field.arena.inset(ROOM_TO_TURN));
        until = context.tick + FREEING_TICKS;
        stuck.reset();
        return Movement.Interruption.PINNED;
    }

    /** Null while the movement may drive. */
    Intent intent(MovementContext context) {
        // With EscapeSearch
        if (context.escaping) return null;
        // End
        if (context.tick >= until) return null;
        if (openFloor == null) {
            Intent intent = Intent.holdLine(context.motion, arc.speed);
            intent.travel += arc.turn;
            return intent;
        }
        Intent intent = GoTo.intent(context.motion, openFloor, Settings.MAX_SPEED, 0);
        intent.smooth = false; // Smoothing may be what pinned it.
        intent.pivot = true;
        return intent;
    }

    /** Call it with each decision, whoever made it. */
    void note(MovementContext context, Intent intent, Drive ordered) {
        speedOrdered = ordered.speed;
        if (intent.toldToStay || context.self.energy <= 0) stuck.reset();
        else if (!intent.waiting) stuck.expectProgress(intent.destination);
    }

    /** Two bots that push on would stay locked for good, so a rammer backs off in an arc. */
    private Movement.Interruption backOff(MovementContext context) {
        // In a crowd or by a wall the same arc can fail for ever, so then it tries others.
        boolean jammed = until > 0 && context.tick < until + 2 * BACK_OFF_TICKS;
        int extra = jammed ? (int) (3 * BACK_OFF_TICKS * context.random.nextDouble()) : 0;
        double turn = Physics.maxTurn(0) * (jammed ? 2 * context.random.nextDouble() - 1 : 1);
        arc = new Drive(-Math.copySign(Settings.MAX_SPEED, speedOrdered), turn);
        openFloor = null;
        until = context.tick + BACK_OFF_TICKS + extra;
        return jammed ? Movement.Interruption.JAM : Movement.Interruption.COLLISION;
    }
}
