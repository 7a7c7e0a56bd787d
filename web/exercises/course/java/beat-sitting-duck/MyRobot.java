package my;

import robocode.*;
import robocode.util.Utils;

public class MyRobot extends Robot {
    public void run() {
        while (true) {
            turnGunRight(10);
        }
    }

    public void onScannedRobot(ScannedRobotEvent e) {
        double bearing = getHeading() + e.getBearing();
        double turn = bearing - getGunHeading();
        turnGunRight(Utils.normalRelativeAngleDegrees(turn));
        fire(3);
    }
}
