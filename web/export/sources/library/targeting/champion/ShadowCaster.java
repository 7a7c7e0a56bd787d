package myrobot;

/** Weighs each heading's chance of a hit against the shadows that it would cast for our surfer. */
final class ShadowCaster implements Gunner.Adjuster {
    /** A gun that must turn further may fire a tick late, and then casts other shadows. */
    private static final double SURE_TURN = Angles.fromDegrees(16);
    private static final double LATE_SHARE = 0.7;
    /** A curve's peak is partly luck, so its slopes are worth more than they look. */
    private static final double SHADOW_WEIGHT = 2;
    private static final int SAMPLES_A_HEADING = 3;

    private final DuelRecord duel;
    private final Movement movement;

    ShadowCaster(DuelRecord duel, Movement movement) {
        this.duel = duel;
        this.movement = movement;
    }

    @Override
    public double adjust(Situation now, double peak, Density density, double gunHeading) {
        WavesToShadow toShadow = density == null ? null : movement.wavesToShadow(now.enemy.tick);
        if (toShadow == null) return peak;
        double swing = Physics.bulletDamage(now.power) + Physics.hitReward(now.power);
        double hitWorth = duel.own.hitRate(now.power, now.range) * swing;
        double top = density.highest();
        double best = peak;
        double most = worth(now.wave, peak, hitWorth, toShadow, gunHeading);
        for (int sample = 0; sample < Density.SAMPLES; sample += SAMPLES_A_HEADING) {
            double offset = density.offsetAt(sample);
            double ofHit = hitWorth * (density.heightAt(sample) / top);
            double value = worth(now.wave, offset, ofHit, toShadow, gunHeading);
            if (value > most) {
                best = offset;
                most = value;
            }
        }
        return best;
    }

    private static double worth(
            Wave shot, double offset, double ofHit, WavesToShadow toShadow, double gunHeading) {
        double heading = shot.headingAt(offset);
        boolean late = Math.abs(Angles.turnBetween(gunHeading, heading)) > SURE_TURN;
        return (ofHit + SHADOW_WEIGHT * toShadow.worth(shot, heading)) * (late ? LATE_SHARE : 1);
    }
}
