package my;

import robocode.*;

public class MyRobot extends Robot {
    public void run() {
        // Turn the gun, and then keep firing.
    }
}
