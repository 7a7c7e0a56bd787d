package my;

import robocode.*;
import robocode.util.Utils;

public class MyRobot extends AdvancedRobot {
    private final Driver driver = new Driver(this);
    private final Gun gun = new Gun(this);
    private double enemyEnergy;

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

        double drop = enemyEnergy - enemy.energy;
        enemyEnergy = enemy.energy;
        if (drop > 0.09 && drop < 3.01) {
            driver.orbit(enemy, 1, 45); // It has fired, so step aside.
        }
    }

    // Hits change the enemy's energy too, and are no shots.
    public void onBulletHit(BulletHitEvent e) {
        enemyEnergy -= Rules.getBulletDamage(e.getBullet().getPower());
    }

    public void onHitByBullet(HitByBulletEvent e) {
        enemyEnergy += Rules.getBulletHitBonus(e.getPower());
    }

    private void lockRadar(double bearing) {
        double heading = getRadarHeadingRadians();
        double turn = Utils.normalRelativeAngle(bearing - heading);
        setTurnRadarRightRadians(turn + Math.copySign(0.2, turn));
    }
}
