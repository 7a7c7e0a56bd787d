package my;

import java.util.*;
import robocode.*;
import robocode.util.Utils;

/** Dodges the enemy's waves, and learns where it aims. */
class Surfer {
    /** The GuessFactors that have hit us. It expects head-on at first. */
    private static final List<Double> hits =
        new ArrayList<>(Arrays.asList(0.0));

    private final AdvancedRobot robot;
    private final Driver driver;
    private final List<Wave> waves = new ArrayList<>();
    private Enemy last;
    private double expectedEnergy;
    /** 1 while we go clockwise round the enemy, or else -1. */
    private int direction = 1;

    Surfer(AdvancedRobot robot, Driver driver) {
        this.robot = robot;
        this.driver = driver;
    }

    void surf(Enemy enemy) {
        findWave(enemy);
        waves.removeIf(wave -> gapTo(wave) < -40);
        // Dodge the oldest wave that has not yet arrived.
        for (Wave wave : waves) {
            if (gapTo(wave) > wave.speed) {
                dodge(wave, enemy);
                return;
            }
        }
        go(enemy, direction);
    }

    void learnFrom(Bullet bullet) {
        expectedEnergy += Rules.getBulletHitBonus(bullet.getPower());
        // Find the wave that this bullet was on, and add to hits.
    }

    /** Our own hit makes a drop too, which is no shot. */
    void noteOwnHit(Bullet bullet) {
        expectedEnergy -= Rules.getBulletDamage(bullet.getPower());
    }

    /** A drop shows one tick late, so the wave left on the last scan. */
    private void findWave(Enemy enemy) {
        double drop = expectedEnergy - enemy.energy;
        if (last != null && drop > 0.09 && drop < 3.01) {
            waves.add(new Wave(last.x, last.y, robot.getTime() - 1, drop,
                last.bearing + Math.PI, direction));
        }
        double across = enemy.bearing - robot.getHeadingRadians();
        double lateralSpeed = robot.getVelocity() * Math.sin(across);
        if (lateralSpeed * direction < 0) {
            direction = -direction;
        }
        last = enemy;
        expectedEnergy = enemy.energy;
    }

    private void dodge(Wave wave, Enemy enemy) {
        // Go the way that meets the wave with less danger.
        go(enemy, direction);
    }

    private void go(Enemy enemy, int side) {
        double angle = orbitAngle(robot.getX(), robot.getY(), enemy, side);
        driver.drive(angle, 100);
    }

    /** Which way to drive from any x, y, to orbit at about 400. */
    private double orbitAngle(double x, double y, Enemy enemy, int side) {
        double bearing = Math.atan2(enemy.x - x, enemy.y - y);
        double lean = Math.hypot(enemy.x - x, enemy.y - y) / 400 - 1;
        double angle = bearing - side * (Math.PI / 2 - lean);
        return driver.smooth(x, y, angle, side);
    }

    /** The GuessFactor at which we meet the wave, if we go that way. */
    private double predict(Wave wave, Enemy enemy, int side) {
        double x = robot.getX();
        double y = robot.getY();
        double heading = robot.getHeadingRadians();
        double speed = robot.getVelocity();
        long time = robot.getTime();
        while (wave.gapTo(x, y, ++time) > wave.speed) {
            double angle = orbitAngle(x, y, enemy, side);
            // The gear is -1 if the tank would back up.
            int gear = Math.cos(angle - heading) < 0 ? -1 : 1;
            double wanted = gear > 0 ? angle : angle + Math.PI;
            double turn = Utils.normalRelativeAngle(wanted - heading);
            double most = Rules.getTurnRateRadians(speed);
            heading += Math.max(-most, Math.min(turn, most));
            // It brakes by 2 in a tick, and speeds up by 1.
            speed += speed * gear < 0 ? 2 * gear : gear;
            speed = Math.max(-8, Math.min(speed, 8));
            x += speed * Math.sin(heading);
            y += speed * Math.cos(heading);
        }
        return wave.guessFactorOf(x, y);
    }

    private static double danger(double guessFactor) {
        return 0; // It should be high near the hits.
    }

    private double gapTo(Wave wave) {
        return wave.gapTo(robot.getX(), robot.getY(), robot.getTime());
    }
}
