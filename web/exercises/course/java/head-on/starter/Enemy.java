package my;

import robocode.*;

/** What one scan tells of the enemy. */
class Enemy {
    /** From us to it, in radians clockwise from north. */
    final double bearing;
    final double distance;
    final double x;
    final double y;
    final double heading;
    /** Negative when it backs up. */
    final double speed;
    /** Its speed round us. Positive is clockwise. */
    final double lateralSpeed;
    final double energy;

    Enemy(AdvancedRobot robot, ScannedRobotEvent e) {
        bearing = robot.getHeadingRadians() + e.getBearingRadians();
        distance = e.getDistance();
        x = robot.getX() + distance * Math.sin(bearing);
        y = robot.getY() + distance * Math.cos(bearing);
        heading = e.getHeadingRadians();
        speed = e.getVelocity();
        lateralSpeed = speed * Math.sin(heading - bearing);
        energy = e.getEnergy();
    }
}
