package myrobot;

import java.awt.geom.Point2D;
import robocode.AdvancedRobot;
import robocode.HitRobotEvent; // @if moves
import robocode.HitWallEvent; // @if orbit !guard
import robocode.RobotDeathEvent;
import robocode.Rules; // @if moves
import robocode.ScannedRobotEvent;

/** Made with Tanklab. Angles are radians: 0 is north, and a right turn is positive. */
public class MyRobot extends AdvancedRobot {
    // @if moves
    private static final int BACK_OFF_TICKS = 10;
    // @end

    private final Radar radar = new Radar(this);
    private final Gun gun = new Gun(this); // @if gun
    // @if moves
    private Orbit orbit; // @if orbit
    private Order order = Order.STOP;
    private long rammedAt = -BACK_OFF_TICKS;
    private double backOffSpeed;
    // @end

    @Override
    public void run() {
        setAdjustGunForRobotTurn(true);
        setAdjustRadarForGunTurn(true);
        setAdjustRadarForRobotTurn(true);
        Field.width = getBattleFieldWidth(); // @if walls
        Field.height = getBattleFieldHeight(); // @if walls
        Navigator navigator = new Navigator(this); // @if moves
        Roam roam = new Roam(navigator); // @if roams
        orbit = new Orbit(navigator); // @if orbit

        while (true) {
            Scan target = radar.chooseTarget();
            // @if moves
            Motion now = new Motion(position(), getHeadingRadians(), getVelocity());
            now.stunned = rammedAt == getTime();
            navigator.setEnemy(target == null ? null : target.position); // @if enemy
            if (getTime() < rammedAt + BACK_OFF_TICKS) {
                // Two bots that push on would stay locked for good, so back off in an arc.
                order = new Order(backOffSpeed, -Rules.MAX_TURN_RATE_RADIANS);
            // @if orbit
            } else if (target != null) {
                order = orbit.round(target.position, now, getTime());
            // @end
            } else {
                navigator.followRoute(); // @if route
                roam.move(); // @if roams
                order = navigator.order;
            }
            order = Guard.check(now, order); // @if guard

            // Ask for one tick's turn, and then just the room to brake. If Robocode skips a turn,
            // or halts the winner, the bot comes to rest instead of running on.
            Motion next = now.after(order);
            setTurnRightRadians(next.heading - now.heading);
            setAhead(next.speed + next.brakingDistance());

            // Gun and radar finish turning as the tick ends, so they aim from there.
            Point2D from = next.position;
            // @else
            //: Point2D from = position();
            // @end
            gun.update(target, from); // @if gun
            radar.turn(target, from);
            execute();
        }
    }

    @Override
    public void onScannedRobot(ScannedRobotEvent event) {
        double direction = getHeadingRadians() + event.getBearingRadians();
        Point2D at = Field.project(position(), direction, event.getDistance());
        Motion motion = new Motion(at, event.getHeadingRadians(), event.getVelocity());
        Scan scan = new Scan(event.getName(), getTime(), motion);
        radar.see(scan);
        gun.see(scan); // @if clustering|circular
    }

    @Override
    public void onRobotDeath(RobotDeathEvent event) {
        radar.forget(event.getName());
    }

    // @if moves
    @Override
    public void onHitRobot(HitRobotEvent event) {
        if (!event.isMyFault()) return;
        rammedAt = getTime();
        backOffSpeed = -Math.copySign(Rules.MAX_VELOCITY, order.speed); // @if !limited
        backOffSpeed = -Math.copySign(Navigator.SPEED_LIMIT, order.speed); // @if limited
    }
    // @end

    // @if orbit !guard
    @Override
    public void onHitWall(HitWallEvent event) {
        orbit.hitWallAt = getTime();
    }
    // @end

    private Point2D position() {
        return new Point2D.Double(getX(), getY());
    }
}
