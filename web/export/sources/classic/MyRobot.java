package myrobot;

import java.util.SplittableRandom;
import robocode.AdvancedRobot;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.HitByBulletEvent;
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
    private static Controller controller;
    private static Roster roster;
    private static int nextTick;

    /** The events since the last turn. */
    private Observation seen = new Observation();
    private boolean hitWall;
    private boolean rammed;

    @Override
    public void run() {
        setAdjustGunForRobotTurn(true);
        setAdjustRadarForGunTurn(true);
        setAdjustRadarForRobotTurn(true);
        if (controller == null) startBattle();
        controller.startRound();
        out.print(controller.report());

        int firstTick = nextTick;
        while (true) {
            seen.roundTick = (int) getTime();
            seen.tick = firstTick + seen.roundTick;
            seen.self = ownState();
            nextTick = seen.tick + 1;
            controller.observe(seen);
            carryOut(controller.decide(seen), seen.self);
            seen = new Observation();
            hitWall = false;
            rammed = false;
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
        int enemy = roster.numberOf(event.getName());
        if (enemy > 0) seen.scans.add(new Scan(enemy, motion, event.getEnergy()));
    }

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

    @Override
    public void onHitRobot(HitRobotEvent event) {
        rammed |= event.isMyFault();
        seen.collisions.add(roster.numberOf(event.getName()));
    }

    @Override
    public void onHitWall(HitWallEvent event) {
        hitWall = true;
    }

    @Override
    public void onRobotDeath(RobotDeathEvent event) {
        int enemy = roster.numberOf(event.getName());
        if (enemy > 0) seen.deaths.add(enemy);
    }

    private void startBattle() {
        int bots = 1 + getOthers() + getNumSentries();
        double width = getBattleFieldWidth();
        double height = getBattleFieldHeight();
        Battlefield field = new Battlefield(Game.CLASSIC, width, height, bots, getGunCoolingRate());
        WarmUp.run(field);
        // Math.random is what Robocode's own seed fixes.
        long seed = Double.doubleToLongBits(Math.random());
        controller = new Controller(field, new SplittableRandom(seed));
        roster = new Roster(field);
    }

    private OwnState ownState() {
        double heading = fromRobocode(getHeadingRadians());
        OwnState self = new OwnState(new Motion(new Vec2(getX(), getY()), heading, getVelocity()));
        self.gunHeading = fromRobocode(getGunHeadingRadians());
        self.radarHeading = fromRobocode(getRadarHeadingRadians());
        self.gunHeat = getGunHeat();
        self.energy = getEnergy();
        self.hitWall = hitWall;
        self.rammed = rammed;
        return self;
    }

    private void noteBullet(BulletEvent.Kind kind, String name, Bullet bullet) {
        int enemy = roster.numberOf(name);
        Vec2 position = new Vec2(bullet.getX(), bullet.getY());
        double heading = fromRobocode(bullet.getHeadingRadians());
        BulletEvent event = new BulletEvent(kind, enemy, position, heading, bullet.getPower());
        if (enemy > 0) seen.bulletEvents.add(event);
    }

    private void carryOut(Orders orders, OwnState self) {
        // Ask for one tick's turn, and then just the room to brake. If Robocode skips a turn, or
        // halts the winner, the robot comes to rest instead of running on.
        Motion next = Game.CLASSIC.predict(self, orders.drive);
        setTurnLeftRadians(next.heading - self.motion.heading);
        setAhead(next.speed + Math.copySign(Game.CLASSIC.brakingDistance(next.speed), next.speed));
        setTurnGunLeftRadians(orders.gunTurn);
        setTurnRadarLeftRadians(orders.radarTurn);
        if (orders.firePower > 0) setFire(orders.firePower);
    }

    private static double fromRobocode(double heading) {
        return Angles.QUARTER_TURN - heading;
    }
}
