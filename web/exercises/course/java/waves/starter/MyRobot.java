package my;

import robocode.*;
import robocode.util.Utils;

public class MyRobot extends AdvancedRobot {
    private final Driver driver = new Driver(this);
    private final Gun gun = new Gun(this);

    public void run() {
        setAdjustGunForRobotTurn(true);
        setAdjustRadarForGunTurn(true);
        while (true) {
            if (getRadarTurnRemaining() == 0) {
                setTurnRadarRight(360); // Search.
            }
            execute();
        }
    }

    public void onScannedRobot(ScannedRobotEvent e) {
        Enemy enemy = new Enemy(this, e);
        lockRadar(enemy.bearing);
        gun.aim(enemy);
        // Stand still while you test the gun.
        // driver.orbit(enemy, 1, 100);
    }

    private void lockRadar(double bearing) {
        double heading = getRadarHeadingRadians();
        double turn = Utils.normalRelativeAngle(bearing - heading);
        setTurnRadarRightRadians(turn + Math.copySign(0.2, turn));
    }
}
