package myrobot;

/** What a bot is told before a battle. */
final class Battlefield {
    final Rect arena;
    /** Where a bot's centre can be. */
    final Rect floor;
    /** This one included. */
    final int bots;
    /** The heat that every gun loses in a tick. */
    final double gunCoolingRate;

    Battlefield(double width, double height, int bots, double gunCoolingRate) {
        this.arena = new Rect(Vec2.ZERO, new Vec2(width, height));
        this.floor = arena.inset(Physics.HALF_BOT);
        this.bots = bots;
        this.gunCoolingRate = gunCoolingRate;
    }
}
