package myrobot;

/** How hard to fire. One that overrides nothing always fires the same. */
class FirePower {
    /** What it would like to fire, whether or not the bot can afford it. */
    double choose(double ownEnergy) {
        return Settings.FIRE_POWER;
    }

    /** Whether choosing takes so long that, between shots, the last power stands in. */
    boolean isSlow() {
        return false;
    }
}
