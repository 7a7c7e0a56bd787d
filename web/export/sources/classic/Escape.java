package myrobot;

import java.awt.geom.Point2D;
import robocode.Rules;
import robocode.util.Utils;

/** How far the enemy can really get before a wave arrives. That is GuessFactor 1, or -1. */
class Escape {
    /** Far enough that a wall bends the enemy's course about a turning circle early. */
    private static final double LOOKAHEAD = 100;

    private final double onward;
    private final double back;

    Escape(Wave wave) {
        onward = flee(wave, 1);
        back = flee(wave, -1);
    }

    double guessFactor(double offset) {
        return offset / (offset < 0 ? back : onward);
    }

    double offset(double guessFactor) {
        return guessFactor * (guessFactor < 0 ? back : onward);
    }

    private static double flee(Wave wave, int side) {
        // The best straight run meets the bullet's path at a right angle.
        double run = wave.directionAt(side * (Math.PI / 2 + wave.maxEscapeAngle));
        Sighting seen = wave.enemy;
        Motion enemy = new Motion(seen.position, seen.course, Math.abs(seen.speed));
        for (long time = seen.time; !wave.reaches(enemy.position, time); time++) {
            Point2D goal = Field.clamp(Field.project(enemy.position, run, LOOKAHEAD));
            double direction = Field.direction(enemy.position, goal);
            double turn = Utils.normalRelativeAngle(direction - enemy.heading);
            Order order = Math.abs(turn) > Math.PI / 2
                    ? new Order(-Rules.MAX_VELOCITY, Utils.normalRelativeAngle(turn + Math.PI))
                    : new Order(Rules.MAX_VELOCITY, turn);
            Motion next = enemy.after(order);
            enemy = new Motion(Field.clamp(next.position), next.heading, next.speed);
        }
        // A cornered enemy has no room at all, and a GuessFactor divides by this.
        double reached = side * wave.offsetOf(enemy.position);
        return Field.limit(reached, wave.maxEscapeAngle / 10, wave.maxEscapeAngle);
    }
}
