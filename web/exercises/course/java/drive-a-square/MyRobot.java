package my;

import robocode.*;

public class MyRobot extends Robot {
    public void run() {
        while (true) {
            ahead(200);
            turnRight(90);
        }
    }
}
