package myrobot;

import java.util.ArrayList;
import java.util.List;

/** The enemy's waves in the air, and where its bullets have turned out to be. */
final class EnemyWaves {
    private static final Motion AT_ORIGIN = new Motion(Vec2.ZERO, 0, 0);
    private static final int MOST_SAMPLES = 200;
    /** Head-on is the first guess at any gun. It counts for this much of one hit. */
    private static final double HEAD_ON_PRIOR = 0.3;
    /** Above this hit rate the gun must be learning, so a flattener also avoids its own habits. */
    private static final double LEARNING_GUN_HIT_RATE = 0.06;

    private static final class Sample {
        float[] features;
        float guessFactor;
        /** A bullet was found there; otherwise it is where the surfer went. */
        boolean bullet;
    }

    final List<EnemyWave> inAir = new ArrayList<>();

    /** Oldest first. */
    private final List<Sample> samples = new ArrayList<>();
    /** The surfer on the last three ticks, newest first. */
    private Motion[] recent = {AT_ORIGIN, AT_ORIGIN, AT_ORIGIN};
    private double recentHitRate;

    /** The shot is null on a tick that showed none. */
    void observe(Battlefield field, Observation seen, ShotDetector.Shot shot) {
        if (shot != null) launch(field, shot);
        for (BulletEvent event : seen.bulletEvents) {
            if (event.kind != BulletEvent.Kind.HIT_ENEMY) learnFrom(event, seen.tick);
        }
        Vec2 position = seen.self.motion.position;
        for (EnemyWave wave : new ArrayList<>(inAir)) {
            double beyond = wave.radiusAt(seen.tick) - wave.origin.distanceTo(position);
            if (beyond > 0 && beyond <= wave.speed) {
                remember(wave, wave.origin.bearingTo(position), false);
            }
            if (beyond > 2 * Physics.HALF_BOT + wave.speed) inAir.remove(wave);
        }
        recent = new Motion[] {seen.self.motion, recent[0], recent[1]};
    }

    private void launch(Battlefield field, ShotDetector.Shot shot) {
        // The drop shows a tick after the shot, which was aimed a tick before that.
        Motion aimedAt = recent[1];
        EnemyWave wave = new EnemyWave();
        wave.origin = shot.origin;
        wave.fireTick = shot.fireTick;
        wave.speed = Combat.bulletSpeed(shot.power);
        wave.bearing = shot.origin.bearingTo(aimedAt.position);
        Vec2 relative = Trigonometry.direction(aimedAt.travel() - wave.bearing);
        wave.onward = Math.copySign(Combat.maxEscapeAngle(wave.speed), relative.y);
        double pace = Math.abs(aimedAt.speed) / Physics.TOP_SPEED;
        wave.features = new float[] {
                (float) (Math.abs(relative.y) * pace),
                (float) (relative.x * pace / 2),
                (float) (shot.origin.distanceTo(aimedAt.position) / wave.speed / 60),
                (float) (Math.min(field.arena.clearance(aimedAt.position), 200) / 400),
                (float) ((Math.abs(aimedAt.speed) - Math.abs(recent[2].speed)) / 10),
        };
        estimateDanger(wave);
        inAir.add(wave);
        recentHitRate *= 0.99;
    }

    private void learnFrom(BulletEvent event, int tick) {
        for (EnemyWave wave : inAir) {
            double gap = wave.radiusAt(tick) - wave.origin.distanceTo(event.position);
            boolean sameSpeed = Math.abs(wave.speed - Combat.bulletSpeed(event.power)) < 0.01;
            if (!sameSpeed || Math.abs(gap) >= 1.5 * wave.speed) continue;
            remember(wave, event.heading, true);
            if (event.kind == BulletEvent.Kind.HIT_BY_ENEMY) recentHitRate += 0.01;
            inAir.remove(wave);
            for (EnemyWave other : inAir) estimateDanger(other);
            return;
        }
    }

    private void remember(EnemyWave wave, double heading, boolean bullet) {
        if (samples.size() == MOST_SAMPLES) forgetOne();
        Sample sample = new Sample();
        sample.features = wave.features;
        sample.guessFactor = (float) wave.guessFactor(heading);
        sample.bullet = bullet;
        samples.add(sample);
    }

    /** Bullets are rare and tell the most, so they keep half of the room. */
    private void forgetOne() {
        int bullets = 0;
        for (Sample sample : samples) bullets += sample.bullet ? 1 : 0;
        boolean forgetsBullet = bullets > MOST_SAMPLES / 2;
        int oldest = 0;
        while (samples.get(oldest).bullet != forgetsBullet) oldest++;
        samples.remove(oldest);
    }

    private void estimateDanger(EnemyWave wave) {
        double[] density = new double[EnemyWave.BINS];
        vote(density, 0, HEAD_ON_PRIOR);
        double habitWeight = Settings.FLATTENER && recentHitRate > LEARNING_GUN_HIT_RATE ? 0.1 : 0;
        double freshness = 1;
        for (int index = samples.size() - 1; index >= 0; index--) {
            Sample sample = samples.get(index);
            double weight = sample.bullet ? freshness : habitWeight;
            if (weight > 0) {
                double alike = likeness(sample.features, wave.features);
                vote(density, sample.guessFactor, weight * alike);
            }
            if (sample.bullet) freshness *= 0.95;
        }
        double total = 0;
        for (double height : density) total += height;
        for (int bin = 0; bin < density.length; bin++) {
            wave.dangerBelow[bin + 1] = wave.dangerBelow[bin] + (float) (density[bin] / total);
        }
    }

    /** The long tails make a wide miss safer than a narrow one. */
    private static void vote(double[] density, double guessFactor, double weight) {
        for (int bin = 0; bin < density.length; bin++) {
            double gap = ((bin + 0.5) * (2.0 / density.length) - 1 - guessFactor) * 12;
            density[bin] += weight / (1 + gap * gap);
        }
    }

    private static double likeness(float[] one, float[] other) {
        double gap = 0;
        for (int part = 0; part < one.length; part++) {
            gap += (one[part] - other[part]) * (one[part] - other[part]);
        }
        return 1 / (1 + 30 * gap);
    }
}
