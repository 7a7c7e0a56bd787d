package myrobot;

/** Stays where it is, whatever runs into it. */
final class Driver {
    void startRound() {}

    void observe(Observation seen, Radar radar) {}

    Drive decide() {
        return Drive.STOP;
    }
}
