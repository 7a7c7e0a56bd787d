package my;

import robocode.*;

public class MyRobot extends Robot {
    public void run() {
        // Look round, again and again.
    }

    public void onScannedRobot(ScannedRobotEvent e) {
        // The radar sees an enemy. What now?
    }
}
