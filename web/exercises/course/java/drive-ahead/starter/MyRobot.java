package my;

import robocode.*;

public class MyRobot extends Robot {
    public void run() {
        // Your orders go here.
    }
}
