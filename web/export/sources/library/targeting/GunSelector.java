package myrobot;

/** Chooses the gun that aims a shot. This one has only the bot's own. */
class GunSelector {
    final Gun own;

    GunSelector(Gun own) {
        this.own = own;
    }

    void startRound() {}

    /** The one that aims the next shot. */
    Gun inUse() {
        return own;
    }

    /** The offset at which to fire. */
    double aim(Situation now, double gunHeading) {
        return own.offset(now);
    }

    /** Where the gun waits while it cools. */
    double offsetBetweenShots(double lastOffset) {
        return lastOffset;
    }
}
