package myrobot;

import java.awt.geom.Point2D;
import java.util.HashMap;
import java.util.Map;
import robocode.AdvancedRobot;
import robocode.Rules;
import robocode.util.Utils;

/** Locks on the nearest enemy that it has seen lately, and sweeps when that one is lost. */
class Radar {
    private static final double SWEEP_TICKS = 360 / Rules.RADAR_TURN_RATE;

    private final AdvancedRobot robot;
    private final Map<String, Scan> latest = new HashMap<>();
    private boolean locked;
    private double sweep = -Math.PI;

    Radar(AdvancedRobot robot) {
        this.robot = robot;
    }

    void see(Scan scan) {
        latest.put(scan.name, scan);
    }

    void forget(String name) {
        latest.remove(name);
    }

    /** Null if no enemy has been seen in the last two sweeps. */
    Scan chooseTarget() {
        Scan target = null;
        double nearest = Double.POSITIVE_INFINITY;
        for (Scan scan : latest.values()) {
            double distance = scan.position.distance(robot.getX(), robot.getY());
            if (distance < nearest && robot.getTime() - scan.time <= 2 * SWEEP_TICKS) {
                target = scan;
                nearest = distance;
            }
        }
        return target;
    }

    void turn(Scan target, Point2D from) {
        // A round opens with one look all round, or the first enemy seen would pass for the nearest.
        boolean lookingRound = robot.getTime() <= SWEEP_TICKS && latest.size() < robot.getOthers();
        boolean wasLocked = locked;
        locked = !lookingRound && target != null && target.time == robot.getTime();
        if (locked) {
            // Passing the enemy by more than it can move keeps it in the beam.
            double distance = Math.max(from.distance(target.position), 2 * Field.HALF_BOT);
            double turn = turnTo(target, from);
            robot.setTurnRadarRightRadians(turn + Math.copySign(Field.HALF_BOT / distance, turn));
        } else {
            if (wasLocked && target != null) sweep = Math.copySign(sweep, turnTo(target, from));
            robot.setTurnRadarRightRadians(sweep);
        }
    }

    private double turnTo(Scan target, Point2D from) {
        double direction = Field.direction(from, target.position);
        return Utils.normalRelativeAngle(direction - robot.getRadarHeadingRadians());
    }
}
