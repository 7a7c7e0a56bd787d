package my;

import robocode.*;
import robocode.util.Utils;

/** A ring that grows from a gun as fast as a bullet flies. */
class Wave {
    final double speed;
    private final double originX;
    private final double originY;
    private final long start;
    /** From the gun to its target, when the wave left. */
    private final double bearing;
    /** 1 if the target was going clockwise round the gun, or else -1. */
    private final int direction;

    Wave(double x, double y, long start, double power, double bearing,
        int direction) {
        this.originX = x;
        this.originY = y;
        this.start = start;
        this.speed = Rules.getBulletSpeed(power);
        this.bearing = bearing;
        this.direction = direction;
    }

    /** How far it has still to go to a point. Negative once past it. */
    double gapTo(double x, double y, long time) {
        return 0; // Write this.
    }

    double guessFactorOf(double x, double y) {
        return 0; // Write this.
    }

    /** The angle to fire at, for a GuessFactor. */
    double angleAt(double guessFactor) {
        return bearing; // Finish this.
    }

    private double escapeAngle() {
        return Math.asin(Rules.MAX_VELOCITY / speed);
    }
}
