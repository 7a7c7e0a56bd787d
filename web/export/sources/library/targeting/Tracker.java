package myrobot;

/** Turns the scans of one enemy into sightings and a track. */
final class Tracker {
    private static final double SPEED_NOISE = 0.01;

    final Track track = new Track();
    /** Null when the enemy has been lost. */
    Sighting last;

    private Motion lastMotion;
    private boolean backing;
    /** Since the track last broke. */
    private int firstStep;

    void see(Motion motion, int tick, Vec2 ownPosition) {
        Sighting now = last == null ? start(motion) : follow(motion, Math.max(1, tick - last.tick));
        now.tick = tick;
        now.position = motion.position;
        now.course = Trigonometry.direction(motion.heading).times(backing ? -1 : 1);
        now.speed = (float) Math.abs(motion.speed);
        now.travel10 = travel(now, 10);
        now.travel25 = travel(now, 25);
        now.clockwise = now.goesClockwise(ownPosition);
        last = now;
        lastMotion = motion;
    }

    private Sighting start(Motion motion) {
        track.addBreak();
        firstStep = track.add(motion.position);
        backing = motion.speed < 0;
        Sighting now = new Sighting();
        now.step = firstStep;
        return now;
    }

    private Sighting follow(Motion motion, int ticks) {
        Vec2 moved = motion.position.minus(last.position);
        for (int missed = 1; missed < ticks; missed++) {
            track.add(last.position.plus(moved.times((double) missed / ticks)));
        }
        boolean reversed = Math.abs(motion.speed) > SPEED_NOISE && (motion.speed < 0) != backing;
        backing = backing != reversed;
        double gain = (motion.speed - lastMotion.speed) * (backing ? -1 : 1) / ticks;

        Sighting now = new Sighting();
        now.step = track.add(motion.position);
        now.acceleration = (float) gain;
        now.turn = (float) (Angles.turnBetween(lastMotion.heading, motion.heading) / ticks);
        now.sinceSpeedChange = count(last.sinceSpeedChange + ticks, Math.abs(gain) > SPEED_NOISE);
        now.sinceReversal = count(last.sinceReversal + ticks, reversed);
        now.sinceBraking = count(last.sinceBraking + ticks, gain < -SPEED_NOISE);
        now.clockwise = last.clockwise;
        return now;
    }

    private static int count(int ticksSince, boolean happened) {
        return happened ? 0 : Math.min(ticksSince, 1000);
    }

    private float travel(Sighting now, int ticks) {
        Vec2 before = track.position(Math.max(now.step - ticks, firstStep), 0);
        return (float) before.distanceTo(now.position);
    }
}
