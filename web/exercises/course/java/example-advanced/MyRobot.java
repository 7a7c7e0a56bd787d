package my;

import robocode.*;

public class MyRobot extends AdvancedRobot {
    public void run() {
        while (true) {
            setAhead(100);
            setTurnRight(90);
            setTurnGunRight(360);
            execute();
        }
    }
}
