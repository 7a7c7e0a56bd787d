package myrobot;

/** What the radar showed of an enemy on one tick: nothing of its gun. */
final class Scan {
    final int bot;
    final int tick;
    final Motion motion;
    final double energy;

    Scan(int bot, int tick, Motion motion, double energy) {
        this.bot = bot;
        this.tick = tick;
        this.motion = motion;
        this.energy = energy;
    }
}
