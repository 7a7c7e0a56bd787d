package myrobot;

/** Drives the path that the enemy once took again, turned and mirrored to start as it is now. */
final class ReplayVotes extends SpanVotes {
    private static final int SAMPLES = 64;

    private final boolean orbiting;

    ReplayVotes(ClusteringGun gun, Situation now) {
        super(gun, now);
        orbiting = orbitsUs(log, gun.cap);
    }

    @Override
    void add(WaveRecord record, double weight) {
        HitSpan span = spanFrom(record.situation);
        if (span == null) super.add(record, weight);
        else density.addSpan(span.low, span.high, weight);
    }

    /** Null if the track ends before the wave would reach the enemy. */
    private HitSpan spanFrom(Situation then) {
        Vec2 oldAxis = axisOf(then);
        Vec2 newAxis = axisOf(now);
        int mirror = then.wave.lateralDirection * now.wave.lateralDirection;
        return HitSpan.ofPath(now.wave, log.field, tick -> {
            Vec2 was = log.track.position(then.enemy.step, tick - now.enemy.tick);
            if (was == null) return null;
            Vec2 moved = was.minus(then.enemy.position);
            Vec2 alongAxis = new Vec2(oldAxis.dot(moved), oldAxis.cross(moved) * mirror);
            return log.field.floor.clamp(
                    now.enemy.position.plus(UnitSteps.rotate(alongAxis, newAxis)));
        });
    }

    /** An orbit is lined up with the line of fire, and any other path with the enemy's course. */
    private Vec2 axisOf(Situation situation) {
        if (!orbiting) return situation.enemy.course;
        return situation.wave.toEnemy.times(1 / situation.range);
    }

    /**
     * Whether the enemy keeps side-on to us, and so steers by where we are. The mean cosine is
     * about 0.25 for such a bot, and 0.64 for one that ignores us.
     */
    private static boolean orbitsUs(RecordLog log, int cap) {
        double cosines = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            int id = log.first(cap) + log.size(cap) * sample / SAMPLES;
            Situation then = log.record(id).situation;
            cosines += Math.abs(then.enemy.course.dot(then.wave.toEnemy)) / then.range;
        }
        return cosines / SAMPLES < 0.38;
    }
}
