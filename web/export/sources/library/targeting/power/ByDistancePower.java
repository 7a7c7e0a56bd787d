package myrobot;

/** Hard at close range, and less when far off or low on energy. */
final class ByDistancePower implements PowerRule {
    private final DuelStats duel;

    ByDistancePower(DuelStats duel) {
        this.duel = duel;
    }

    @Override
    public double choose(double ownEnergy) {
        double usual = Settings.FIRE_POWER * Math.min(1, 500 / duel.range);
        double power = duel.range < 150 ? Combat.MAX_FIRE_POWER : usual;
        return duel.enoughToKill(Math.min(power, ownEnergy / 10));
    }
}
