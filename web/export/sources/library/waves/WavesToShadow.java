package myrobot;

/** What a surfer tells its gun: where a new shadow would be of use. */
interface WavesToShadow {
    /** The energy that the shadows of a bullet on that heading can be expected to save. */
    double worth(Wave shot, double heading);
}
