package myrobot;

import java.awt.geom.Point2D;
import robocode.Rules;

/** Aims at where the enemy will be if it carries on as it is going, stopping at walls. */
class Prediction {
    /** A hair less than half a bot, or one that follows a wall would seem to have hit it. */
    private static final double GAP = Field.HALF_BOT - 0.1;

    static double aim(Scan enemy, double turnRate, Point2D from, double power) { // @if turning
    //: static double aim(Scan enemy, Point2D from, double power) { // @if !turning
        double bulletSpeed = Rules.getBulletSpeed(power);
        Point2D position = enemy.position;
        double heading = enemy.heading;
        for (int ticks = 0; ticks * bulletSpeed < from.distance(position); ticks++) {
            heading += turnRate; // @if turning
            Point2D next = Field.project(position, heading, enemy.speed);
            if (Field.toNearestWall(next) < GAP) break;
            position = next;
        }
        return Field.direction(from, position);
    }
}
