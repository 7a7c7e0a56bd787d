package my;

import robocode.*;
import robocode.util.Utils;

/** Aims and fires. */
class Gun {
    private static final double POWER = 2;

    private final AdvancedRobot robot;

    Gun(AdvancedRobot robot) {
        this.robot = robot;
    }

    void aim(Enemy enemy) {
        fireAt(enemy.bearing);
    }

    private void fireAt(double angle) {
        // Turn the gun to the angle. Fire if it is nearly there.
    }
}
