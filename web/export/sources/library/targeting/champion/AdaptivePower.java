package myrobot;

/** Fires whichever power promises the best share of the score, given both bots' hit rates. */
final class AdaptivePower implements PowerRule {
    private static final double POINTS_FOR_A_WIN = 60;

    /** What one bot's fire does on an average tick. */
    private static final class Fire {
        /** To the bot that fires, less what its hits give back. */
        final double cost;
        final double damage;
        /** Of its lead in energy. */
        final double variance;

        Fire(double power, double hitRate) {
            double shots = 1 / ticksBetweenShots(power);
            double swing = Combat.bulletDamage(power) + Combat.hitReward(power);
            cost = shots * (power - hitRate * Combat.hitReward(power));
            damage = shots * hitRate * Combat.bulletDamage(power);
            variance = shots * hitRate * (1 - hitRate) * swing * swing;
        }
    }

    private final DuelStats duel;
    private final boolean castsShadows;

    AdaptivePower(DuelStats duel, boolean castsShadows) {
        this.duel = duel;
        this.castsShadows = castsShadows;
    }

    @Override
    public double choose(double ownEnergy) {
        double best = 0;
        double most = -1;
        for (double power : Tuning.POWER_CHOICES) {
            double share = expectedShare(power, ownEnergy);
            if (share > most) {
                best = power;
                most = share;
            }
        }
        return duel.enoughToKill(best);
    }

    @Override
    public boolean isSlow() {
        return true;
    }

    private static double ticksBetweenShots(double power) {
        return Math.ceil(Combat.heatOfShot(power) / Combat.USUAL_COOLING_RATE);
    }

    /** A target that is nearly always hit is not using a slow bullet's time to dodge. */
    private double ownHitRate(double power) {
        double rate = duel.own.hitRate(power, duel.range);
        double usual = duel.own.hitRate(Tuning.POWER_USUAL, duel.range);
        double easy =
                Math.max(usual - Tuning.POWER_EASY_HIT_RATE, 0) / (1 - Tuning.POWER_EASY_HIT_RATE);
        return rate + easy * (usual - rate);
    }

    /** Our share of the battle's score after this round, if we fired that power to its end. */
    private double expectedShare(double power, double ownEnergy) {
        double exposure = castsShadows ? 1
                        + Tuning.POWER_SHADOW_LOSS
                                * (ticksBetweenShots(power) - Tuning.POWER_USUAL_TICKS)
                                       : 1;
        double enemyRate = exposure * duel.enemy.hitRate(duel.enemyPower, duel.range);
        Fire own = new Fire(power, ownHitRate(power));
        Fire enemy = new Fire(duel.enemyPower, enemyRate);
        double ownDrain = Math.max(own.cost + enemy.damage, 1e-4);
        double enemyDrain = Math.max(enemy.cost + own.damage, 1e-4);
        double ticks = Math.min(ownEnergy / ownDrain, duel.enemyEnergy / enemyDrain);

        double lead = ownEnergy - duel.enemyEnergy + ticks * (enemyDrain - ownDrain);
        double error = Tuning.POWER_DRIFT_ERROR * ticks * (own.damage + enemy.damage);
        double spread = Math.sqrt(ticks * (own.variance + enemy.variance) + error * error + 0.01);
        // The logistic curve that is nearest to the normal one.
        double win = 1 / (1 + Math.exp(-1.7 * lead / spread));

        // A kill adds a fifth to the damage.
        int losses = Math.max(0, duel.rounds - 1 - duel.wins);
        double ours = Tuning.POWER_FIRST_SCORE + Tuning.POWER_DAMAGE_WORTH * duel.dealt
                + ticks * own.damage * (1 + win / 5) + POINTS_FOR_A_WIN * (duel.wins + win);
        double theirs = Tuning.POWER_FIRST_SCORE + Tuning.POWER_DAMAGE_WORTH * duel.taken
                + ticks * enemy.damage * (1 + (1 - win) / 5)
                + POINTS_FOR_A_WIN * (losses + 1 - win);
        return ours / (ours + theirs);
    }
}
