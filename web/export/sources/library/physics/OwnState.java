package myrobot;

/** What a bot knows of itself on one tick. */
final class OwnState {
    final Motion motion;
    double gunHeading;
    double radarHeading;
    double gunHeat;
    double energy;
    boolean hitWall;
    /** It drove into another bot. */
    boolean rammed;

    OwnState(Motion motion) {
        this.motion = motion;
    }
}
