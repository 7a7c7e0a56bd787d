package myrobot;

import java.util.List;

/** One of our own bullets, whose whole flight is known. */
final class OwnBullet {
    final int fireTick;
    private final Vec2 origin;
    private final Vec2 forward;
    private final double speed;

    OwnBullet(int fireTick, Vec2 origin, double heading, double speed) {
        this.fireTick = fireTick;
        this.origin = origin;
        this.forward = Trigonometry.direction(heading);
        this.speed = speed;
    }

    Vec2 position(int tick) {
        return origin.plus(forward.times(speed * (tick - fireTick)));
    }

    /** Adds the shadows that it casts on a wave as it flies towards the wave's origin. */
    void castShadows(Wave wave, List<Shadow> shadows) {
        // Classic moves bullets one at a time, in any order, and tests each as it moves. So steps
        // that are a tick apart meet too, but only half of the time.
        int lag = Game.IS_CLASSIC ? 1 : 0;
        int first = Math.max(fireTick, wave.fireTick) + 1 - 2 * lag;
        for (int tick = Math.max(first, fireTick);; tick++) {
            double start = speed * (tick - fireTick);
            double end = start + speed;
            if (start >= flownToRing(wave, tick - lag)) return;
            if (end <= flownToRing(wave, tick + lag + 1)) continue;
            for (int ring = tick - lag; ring <= tick + lag; ring++) {
                double from = Math.max(start, flownToRing(wave, ring + 1));
                double to = Math.min(end, flownToRing(wave, ring));
                if (from >= to) continue;
                double one = wave.offsetOf(origin.plus(forward.times(from)));
                double other = wave.offsetOf(origin.plus(forward.times(to)));
                HitSpan span = new HitSpan(Math.min(one, other), Math.max(one, other));
                shadows.add(new Shadow(span, ring == tick ? 1 : 0.5, fireTick, tick));
            }
        }
    }

    /** How far it flies before it is as near to the wave's origin as the wave is on that tick. */
    private double flownToRing(Wave wave, int tick) {
        Vec2 toOrigin = wave.origin.minus(origin);
        double aside = toOrigin.cross(forward);
        double radius = Math.max(wave.radius(tick), 0);
        return toOrigin.dot(forward) - Math.sqrt(Math.max(radius * radius - aside * aside, 0));
    }
}
