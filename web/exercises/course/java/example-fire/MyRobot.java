package my;

import robocode.*;

public class MyRobot extends Robot {
    public void run() {
        turnGunLeft(90);
        while (true) {
            fire(3);
        }
    }
}
