package my;

import robocode.*;

public class MyRobot extends Robot {
    public void run() {
        ahead(200);
        turnRight(90);
        ahead(150);
    }
}
