package myrobot;

import java.util.function.IntFunction;

/** Weighs each heading's chance of a hit against the shadows that it would cast for our surfer. */
final class ShadowCaster extends GunSelector {
    private final GunSelector guns;
    private final DuelStats duel;
    /** For a shot that is aimed on a tick. It gives null if the bot has no use for shadows. */
    private final IntFunction<WavesToShadow> surfer;

    ShadowCaster(GunSelector guns, DuelStats duel, IntFunction<WavesToShadow> surfer) {
        super(guns.own);
        this.guns = guns;
        this.duel = duel;
        this.surfer = surfer;
    }

    @Override
    void startRound() {
        guns.startRound();
    }

    /** From the middle, the gun can reach the most shadows in one tick. */
    @Override
    double offsetBetweenShots(double lastOffset) {
        return 0;
    }

    @Override
    double aim(Situation now, double gunHeading) {
        double peak = guns.aim(now, gunHeading);
        Gun gun = guns.inUse();
        Density density = gun instanceof VotingGun ? ((VotingGun) gun).density() : null;
        WavesToShadow toShadow = density == null ? null : surfer.apply(now.enemy.tick);
        if (toShadow == null) return peak;
        double swing = Combat.bulletDamage(now.power) + Combat.hitReward(now.power);
        double hitWorth = duel.own.hitRate(now.power, now.range) * swing;
        double top = density.highest();
        double best = peak;
        double most = worth(now.wave, peak, hitWorth, toShadow, gunHeading);
        for (int sample = 0; sample < Density.SAMPLES; sample += (int) Tuning.SHADOW_CURVE_STRIDE) {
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
        boolean late = Math.abs(Angles.turnBetween(gunHeading, heading))
                > Angles.fromDegrees(Tuning.SHADOW_SURE_TURN);
        return (ofHit + Tuning.SHADOW_WEIGHT * toShadow.worth(shot, heading))
                * (late ? Tuning.SHADOW_LATE_SHARE : 1);
    }
}
