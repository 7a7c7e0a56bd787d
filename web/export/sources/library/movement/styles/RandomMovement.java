package myrobot;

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
    public Intent decide(MovementContext context) {
        if (drawn == null || new Leg(context, drawn, departure).isDone()) {
            for (int draws = 0; draws < Avoidance.DRAWS; draws++) {
                drawn = context.randomPointIn(context.field.arena);
                if (context.safe.contains(drawn)) break;
            }
            departure = context.position;
        }
        return new Leg(context, drawn, departure).intent(Settings.REVERSE);
    }

    /** Another bot may stand on the destination, or before it. */
    @Override
    public void interrupt(Interruption cause) {
        drawn = null;
    }
}
