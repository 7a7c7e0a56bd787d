package my;

import robocode.*;
import robocode.util.Utils;

public class MyRobot extends AdvancedRobot {
    private final Driver driver = new Driver(this);
    private final Gun gun = new Gun(this);
    private final Surfer surfer = new Surfer(this, driver);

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
        surfer.surf(enemy);
    }

    public void onHitByBullet(HitByBulletEvent e) {
        surfer.learnFrom(e.getBullet());
    }

    public void onBulletHit(BulletHitEvent e) {
        gun.noteHit();
        surfer.noteOwnHit(e.getBullet());
    }

    private void lockRadar(double bearing) {
        double heading = getRadarHeadingRadians();
        double turn = Utils.normalRelativeAngle(bearing - heading);
        setTurnRadarRightRadians(turn + Math.copySign(0.2, turn));
    }
}
