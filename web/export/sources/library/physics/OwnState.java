package myrobot;

/** What a bot knows of itself on one tick. */
final class OwnState {
    Motion motion;
    double gunHeading;
    double radarHeading;
    double gunHeat;
    double energy;
    boolean hitWall;
    /** It drove into another bot. */
    boolean rammed;
}
