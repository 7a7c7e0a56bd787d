package my;

import robocode.*;

public class MyRobot extends AdvancedRobot {
    private final Driver driver = new Driver(this);

    public void run() {
        while (true) {
            driver.goTo(400, 300);
            execute();
        }
    }
}
