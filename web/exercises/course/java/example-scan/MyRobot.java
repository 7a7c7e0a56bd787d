package my;

import robocode.*;

public class MyRobot extends Robot {
    public void run() {
        while (true) {
            turnGunRight(10);
        }
    }

    public void onScannedRobot(ScannedRobotEvent e) {
        fire(1);
    }
}
