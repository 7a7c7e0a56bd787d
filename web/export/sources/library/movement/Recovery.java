package myrobot;

import java.util.SplittableRandom;

/** Takes over from the movement while the bot is caught on another. */
final class Recovery {
    private static final int BACK_OFF_TICKS = 10;

    private Vec2 lastPosition = Vec2.ZERO;
    /** For how long it has had speed but gone nowhere, as after a graze in Tank Royale. */
    private int stuckTicks;
    private double speedOrdered;
    /** The tick at which it is clear of the bot that it ran into. */
    private int until;
    private double speed;
    /** A share of the fastest turn. */
    private double turn;

    void observe(Motion motion) {
        stuckTicks = motion.speed != 0 && motion.position.isAt(lastPosition) ? stuckTicks + 1 : 0;
        lastPosition = motion.position;
    }

    void noteOrder(Drive ordered) {
        speedOrdered = ordered.speed;
    }

    /** Two bots that push on would stay locked for good, so a rammer backs off in an arc. */
    Movement.Interruption startIfNeeded(MovementContext context, SplittableRandom random) {
        if (!context.self.rammed && !(stuckTicks >= 2 && context.tick >= until)) return null;
        // In a crowd or by a wall the same arc can fail for ever, so then it tries others.
        boolean jammed = until > 0 && context.tick < until + 2 * BACK_OFF_TICKS;
        int extra = jammed ? (int) (3 * BACK_OFF_TICKS * random.nextDouble()) : 0;
        turn = jammed ? 2 * random.nextDouble() - 1 : 1;
        until = context.tick + BACK_OFF_TICKS + extra;
        speed = -Math.copySign(Settings.MAX_SPEED, speedOrdered);
        return jammed ? Movement.Interruption.JAM : Movement.Interruption.COLLISION;
    }

    /** Null while the movement may drive. */
    Intent intent(MovementContext context) {
        if (context.tick >= until) return null;
        Intent intent = Intent.holdLine(context.motion, speed);
        intent.travel += Physics.maxTurn(0) * turn;
        return intent;
    }
}
