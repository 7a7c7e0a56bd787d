package my;

import robocode.*;

public class MyRobot extends Robot {
    public void run() {
        while (true) {
            ahead(100);
            turnRight(90);
            turnGunRight(360);
        }
    }
}
