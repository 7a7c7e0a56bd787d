package myrobot;

import java.util.SplittableRandom;

/** Flows through one random destination after another. Others use it to look for an enemy. */
class RandomMovement implements Movement {
    /** Before avoidance, or null when it needs a new one. */
    private Vec2 drawn;
    private Vec2 departure;

    @Override
    public void startRound() {
        drawn = null;
    }

    @Override
    public Intent decide(MovementContext context, SplittableRandom random) {
        if (drawn == null || new Leg(context, drawn, departure, false).isDone()) {
            drawn = drawDestination(context, random);
            departure = context.position;
        }
        return new Leg(context, drawn, departure, false).intent(Settings.REVERSE);
    }

    /** Another bot may stand on the destination, or before it. */
    @Override
    public void interrupt(Interruption cause) {
        drawn = null;
    }

    /** Anywhere in the arena. REROLL gives up in the end, since a safe rectangle can be tiny. */
    private static Vec2 drawDestination(MovementContext context, SplittableRandom random) {
        int drawsLeft = Settings.AVOIDANCE == Settings.Avoidance.REROLL ? 20 : 1;
        Vec2 size = context.field.arena.high;
        Vec2 point;
        do {
            point = new Vec2(size.x * random.nextDouble(), size.y * random.nextDouble());
        } while (--drawsLeft > 0 && !context.safe.contains(point));
        return point;
    }
}
