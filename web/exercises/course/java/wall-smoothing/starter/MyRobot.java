package my;

import robocode.*;

public class MyRobot extends AdvancedRobot {
    private final Driver driver = new Driver(this);

    public void run() {
        double angle = getHeadingRadians();
        while (true) {
            angle = driver.smooth(getX(), getY(), angle, 1);
            driver.drive(angle, 100);
            execute();
        }
    }
}
