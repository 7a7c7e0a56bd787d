package myrobot;

/** What the radar shows of an enemy: nothing of its gun. */
final class Scan {
    final int bot;
    final Motion motion;
    final double energy;

    Scan(int bot, Motion motion, double energy) {
        this.bot = bot;
        this.motion = motion;
        this.energy = energy;
    }
}
