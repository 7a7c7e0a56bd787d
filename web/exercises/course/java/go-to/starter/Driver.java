package my;

import robocode.*;
import robocode.util.Utils;

/** Moves the tank. Every angle is in radians, clockwise from north. */
class Driver {
    private final AdvancedRobot robot;

    Driver(AdvancedRobot robot) {
        this.robot = robot;
    }

    void goTo(double x, double y) {
        // Find the bearing and the distance, and call drive.
    }

    void drive(double angle, double distance) {
        // Turn towards the angle by the shorter way, and go.
    }
}
