package myrobot;

/** How hard to fire. */
interface PowerRule {
    /** What it would like to fire, whether or not the bot can afford it. */
    double choose(double ownEnergy);

    /** Whether choosing takes so long that, between shots, the last power stands in. */
    default boolean isSlow() {
        return false;
    }
}
