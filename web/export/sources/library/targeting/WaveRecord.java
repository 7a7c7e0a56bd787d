package myrobot;

/** A situation, and where the enemy was when its wave broke. */
final class WaveRecord {
    final Situation situation;
    final int breakTick;
    final double offset;

    WaveRecord(Situation situation, int breakTick, double offset) {
        this.situation = situation;
        this.breakTick = breakTick;
        this.offset = offset;
    }
}
