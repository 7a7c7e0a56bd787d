package my;

import robocode.*;

public class MyRobot extends Robot {
    public void run() {
        turnGunRight(90);
        while (true) {
            fire(1);
        }
    }
}
