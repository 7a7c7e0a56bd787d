package myrobot;

import java.util.ArrayList;
import java.util.List;
import robocode.AdvancedRobot;
// With BulletEvent
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.HitByBulletEvent;
// End
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;

/**
 * Made with Tanklab. This class only translates between Robocode and Controller, which decides.
 * Robocode's angles run clockwise from north; every other class's run counter-clockwise from east.
 */
public class MyRobot extends AdvancedRobot {
    // Robocode makes a new robot for each round, so what lasts the battle is static.
    private static final List<String> enemyNames = new ArrayList<>();
    private static Controller controller;
    private static int nextTick;

    private final int firstTick = nextTick;
    /** The events since the last turn. */
    private Observation seen = new Observation();

    @Override
    public void run() {
        setAdjustGunForRobotTurn(true);
        setAdjustRadarForGunTurn(true);
        setAdjustRadarForRobotTurn(true);
        if (controller == null) startBattle();
        controller.startRound();
        while (true) {
            noteOwnState();
            nextTick = seen.tick + 1;
            controller.observe(seen);
            carryOut(controller.decide(seen));
            seen = new Observation();
            execute();
        }
    }

    @Override
    public void onScannedRobot(ScannedRobotEvent event) {
        // After a skipped turn, an old scan comes too.
        if (event.isSentryRobot() || event.getTime() != getTime()) return;
        double bearing = fromRobocode(getHeadingRadians() + event.getBearingRadians());
        Vec2 position = new Vec2(getX(), getY()).project(bearing, event.getDistance());
        double heading = fromRobocode(event.getHeadingRadians());
        Motion motion = new Motion(position, heading, event.getVelocity());
        int tick = firstTick + (int) getTime();
        seen.scans.add(new Scan(numberOf(event.getName()), tick, motion, event.getEnergy()));
    }
    // With BulletEvent

    @Override
    public void onBulletHit(BulletHitEvent event) {
        noteBullet(BulletEvent.Kind.HIT_ENEMY, event.getName(), event.getBullet());
    }

    @Override
    public void onHitByBullet(HitByBulletEvent event) {
        noteBullet(BulletEvent.Kind.HIT_BY_ENEMY, event.getName(), event.getBullet());
    }

    @Override
    public void onBulletHitBullet(BulletHitBulletEvent event) {
        Bullet theirs = event.getHitBullet();
        noteBullet(BulletEvent.Kind.HIT_BULLET, theirs.getName(), theirs);
    }

    private void noteBullet(BulletEvent.Kind kind, String name, Bullet bullet) {
        Vec2 position = new Vec2(bullet.getX(), bullet.getY());
        double heading = fromRobocode(bullet.getHeadingRadians());
        seen.bulletEvents.add(
                new BulletEvent(kind, numberOf(name), position, heading, bullet.getPower()));
    }
    // End

    @Override
    public void onHitRobot(HitRobotEvent event) {
        seen.self.rammed |= event.isMyFault();
        // With BulletEvent
        seen.collisions.add(numberOf(event.getName()));
        // End
    }

    @Override
    public void onHitWall(HitWallEvent event) {
        seen.self.hitWall = true;
    }

    @Override
    public void onRobotDeath(RobotDeathEvent event) {
        seen.deaths.add(numberOf(event.getName()));
    }

    private void startBattle() {
        double width = getBattleFieldWidth();
        double height = getBattleFieldHeight();
        Battlefield field = new Battlefield(width, height, 1 + getOthers(), getGunCoolingRate());
        // With WarmUp
        WarmUp.run(field);
        // End
        // Math.random is what Robocode's own seed fixes.
        controller = Settings.controller(field, Double.doubleToLongBits(Math.random()));
    }

    private void noteOwnState() {
        seen.roundTick = (int) getTime();
        seen.tick = firstTick + seen.roundTick;
        seen.enemiesAlive = getOthers();
        double heading = fromRobocode(getHeadingRadians());
        seen.self.motion = new Motion(new Vec2(getX(), getY()), heading, getVelocity());
        seen.self.gunHeading = fromRobocode(getGunHeadingRadians());
        seen.self.radarHeading = fromRobocode(getRadarHeadingRadians());
        seen.self.gunHeat = getGunHeat();
        seen.self.energy = getEnergy();
    }

    private void carryOut(Orders orders) {
        // Ask for one tick's turn, and then just the room to brake. If Robocode skips a turn, or
        // halts the winner, the robot comes to rest instead of running on.
        Motion next = Game.predict(seen.self, orders.drive);
        setTurnLeftRadians(next.heading - seen.self.motion.heading);
        setAhead(next.speed + Math.copySign(Game.brakingDistance(next.speed), next.speed));
        setTurnGunLeftRadians(orders.gunTurn);
        setTurnRadarLeftRadians(orders.radarTurn);
        if (orders.firePower > 0) setFire(orders.firePower);
    }

    private static int numberOf(String name) {
        if (!enemyNames.contains(name)) enemyNames.add(name);
        return enemyNames.indexOf(name);
    }

    private static double fromRobocode(double heading) {
        return Angles.QUARTER_TURN - heading;
    }
}
