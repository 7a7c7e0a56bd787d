package my;

import robocode.*;

public class MyRobot extends Robot {
    public void run() {
        ahead("200");
        turnright(90);
        ahead(150)
    }
}
