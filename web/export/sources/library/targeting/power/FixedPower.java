package myrobot;

/** Always the same. */
final class FixedPower implements PowerRule {
    @Override
    public double choose(double ownEnergy) {
        return Settings.FIRE_POWER;
    }
}
