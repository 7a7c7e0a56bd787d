package myrobot;

import java.awt.geom.Point2D;
import java.util.HashMap; // @if clustering|circular
import java.util.Map; // @if clustering|circular
import robocode.AdvancedRobot;
import robocode.Rules;
import robocode.util.Utils;

/** A gun fires before it turns, so each shot is aimed on one tick and fired on the next. */
class Gun {
    private static final double FIRE_POWER = 2; // @set firePower
    /** A gun that is further off its aim than this share of the enemy's width holds its fire. */
    private static final double TOLERANCE = 0.05;

    // @if clustering
    /** Static, so that what the gun has learned outlasts the round. */
    private static final Map<String, Tracker> trackers = new HashMap<>();
    // @end

    private final AdvancedRobot robot;
    // @if circular
    private final Map<String, Scan> latest = new HashMap<>();
    private final Map<String, Double> turnRates = new HashMap<>();
    // @end
    /** The power of the shot that was aimed on the last tick, or 0. */
    private double plannedPower;
    private double plannedDirection;
    private double plannedTolerance;
    // @if clustering
    /** The target as it was on the last tick, if it was in sight. */
    private Sighting aimedAt;
    private double offset;
    // @end

    Gun(AdvancedRobot robot) {
        this.robot = robot;
        for (Tracker tracker : trackers.values()) tracker.loseTrack(); // @if clustering
    }

    // @if clustering|circular
    void see(Scan scan) {
        // @if clustering
        if (!trackers.containsKey(scan.name)) trackers.put(scan.name, new Tracker());
        trackers.get(scan.name).see(scan, position());
        // @end
        // @if circular
        Scan before = latest.put(scan.name, scan);
        if (before == null) before = scan;
        double turn = Utils.normalRelativeAngle(scan.heading - before.heading);
        turnRates.put(scan.name, turn / Math.max(1, scan.time - before.time));
        // @end
    }
    // @end

    /** Call on every tick, with where the bot will be on the next. */
    void update(Scan target, Point2D from) {
        // A bot that fires the last of its energy is disabled.
        double spareEnergy = robot.getEnergy() - Rules.MIN_BULLET_POWER;
        double power = Math.max(Rules.MIN_BULLET_POWER, Math.min(FIRE_POWER, spareEnergy));
        boolean fires = plannedPower > 0 && plannedPower <= spareEnergy && isReady();
        if (fires) robot.setFire(plannedPower);
        // @if clustering
        if (aimedAt != null) {
            Wave wave = new Wave(aimedAt, position(), fires ? plannedPower : power);
            // @if virtuality everyTick
            long ticksToCool = Math.round(robot.getGunHeat() / robot.getGunCoolingRate());
            trackers.get(aimedAt.name).launch(wave, fires, ticksToCool);
            // @else
            //: trackers.get(aimedAt.name).launch(wave); // @if everyTick
            //: if (fires) trackers.get(aimedAt.name).launch(wave); // @if !everyTick
            // @end
        }
        aimedAt = null;
        // @end
        plannedPower = 0;
        if (target == null) return;

        boolean inSight = target.time == robot.getTime();
        boolean coolsInTime = !fires && robot.getGunHeat() <= robot.getGunCoolingRate();
        if (inSight && coolsInTime && power <= spareEnergy) plannedPower = power;
        plannedDirection = Field.direction(from, target.position); // @if headOn
        //: plannedDirection = Prediction.aim(target, from, power); // @if linear
        plannedDirection = Prediction.aim(target, turnRates.get(target.name), from, power); // @if circular
        // @if clustering
        // Only the tick before a shot needs a search. Until then, the last offset is a good guess.
        Tracker tracker = trackers.get(target.name);
        Wave next = new Wave(tracker.latest, from, power);
        if (plannedPower > 0) offset = tracker.clustering.aim(next);
        plannedDirection = next.directionAt(offset);
        if (inSight) aimedAt = tracker.latest;
        // @end
        plannedTolerance = TOLERANCE * 2 * Field.HALF_BOT / from.distance(target.position);
        robot.setTurnGunRightRadians(turnToPlan());
    }

    private boolean isReady() {
        return robot.getGunHeat() == 0 && Math.abs(turnToPlan()) <= plannedTolerance;
    }

    private double turnToPlan() {
        return Utils.normalRelativeAngle(plannedDirection - robot.getGunHeadingRadians());
    }

    // @if clustering
    private Point2D position() {
        return new Point2D.Double(robot.getX(), robot.getY());
    }
    // @end
}
