package myrobot;

/** An enemy as it was when last scanned. */
final class Contact {
    final int bot;
    final Vec2 position;
    final double energy;
    final int tick;

    Contact(Scan scan, int tick) {
        bot = scan.bot;
        position = scan.motion.position;
        energy = scan.energy;
        this.tick = tick;
    }
}
