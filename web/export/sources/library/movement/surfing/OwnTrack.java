package myrobot;

import java.util.Arrays;

/** What an enemy's radar has shown of the surfer. */
final class OwnTrack {
    private static final double NOISE = 0.01;

    /** The surfer on one tick, with what the ticks before say of it. */
    static final class Seen {
        Vec2 position;
        /** The unit step along which it moves, or last moved. */
        Vec2 course;
        /** Never negative. */
        double speed;
        double acceleration;
        double turn;
        /** In the last ten ticks, as the crow flies. */
        double travel;
        int sinceSpeedChange;
        int sinceReversal;
    }

    /** By how many ticks ago. */
    final Seen[] ago = {new Seen(), null, null};
    /** By tick, modulo their number. */
    private final Vec2[] positions = new Vec2[10];
    private Motion last;
    private boolean backing;
    private int ticks;

    void add(Motion motion) {
        if (ticks == 0) {
            last = motion;
            Arrays.fill(positions, motion.position);
        }
        boolean reversed = Math.abs(motion.speed) > NOISE && (motion.speed < 0) != backing;
        backing ^= reversed;
        Seen now = new Seen();
        now.position = motion.position;
        now.course = Trigonometry.direction(motion.heading).times(backing ? -1 : 1);
        now.speed = Math.abs(motion.speed);
        now.acceleration = (motion.speed - last.speed) * (backing ? -1 : 1);
        now.turn = Angles.turnBetween(last.heading, motion.heading);
        now.travel = positions[ticks % positions.length].distanceTo(motion.position);
        now.sinceSpeedChange = Math.abs(now.acceleration) > NOISE ? 0 : ago[0].sinceSpeedChange + 1;
        now.sinceReversal = reversed ? 0 : ago[0].sinceReversal + 1;

        ago[2] = ticks == 0 ? now : ago[1];
        ago[1] = ticks == 0 ? now : ago[0];
        ago[0] = now;
        positions[ticks++ % positions.length] = motion.position;
        last = motion;
    }
}
