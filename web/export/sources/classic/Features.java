package myrobot;

import robocode.Rules; // @if roomAhead|normalize roomAhead|distance|lateralVelocity|advancingVelocity|speed|acceleration|turnRate|firePower
import robocode.util.Utils; // @if wallAhead|wallBehind|relativeHeading

/** What makes two situations alike. Each situation becomes a point, with one axis a feature. */
class Features {
    /** In the order of `measure`. */
    private static final double[] WEIGHTS = {
        1, // distance // @set distanceWeight
        1, // lateralVelocity // @set lateralVelocityWeight
        1, // advancingVelocity // @set advancingVelocityWeight
        1, // wallDistance // @set wallDistanceWeight
        1, // flightTime // @set flightTimeWeight
        1, // speed // @set speedWeight
        1, // acceleration // @set accelerationWeight
        1, // turnRate // @set turnRateWeight
        1, // relativeHeading // @set relativeHeadingWeight
        1, // wallAhead // @set wallAheadWeight
        1, // wallBehind // @set wallBehindWeight
        1, // roomAhead // @set roomAheadWeight
        1, // sinceSpeedChange // @set sinceSpeedChangeWeight
        1, // sinceReversal // @set sinceReversalWeight
        1, // sinceBraking // @set sinceBrakingWeight
        1, // travel10 // @set travel10Weight
        1, // travel25 // @set travel25Weight
        1, // virtuality // @set virtualityWeight
        1, // firePower // @set firePowerWeight
        1, // battleTime // @set battleTimeWeight
    };
    // @if wallAhead|wallBehind
    /** In escape angles. A wall further round than this makes no difference. */
    private static final double MOST_ROOM = 1.5;
    // @end

    static double[] measure(Wave wave) {
        Sighting enemy = wave.enemy;
        double speed = Math.abs(enemy.speed); // @if speed|lateralVelocity|advancingVelocity
        // @if lateralVelocity|advancingVelocity|relativeHeading
        double offUs = enemy.course - wave.bearing - Math.PI; // 0 if it comes straight at us.
        // @end
        double lateralVelocity = speed * Math.abs(Math.sin(offUs)); // @if lateralVelocity
        double advancingVelocity = speed * Math.cos(offUs); // @if advancingVelocity
        double turnRate = Math.toDegrees(enemy.turnRate) * wave.lateralDirection; // @if turnRate
        double relativeHeading = Math.toDegrees(Math.abs(Utils.normalRelativeAngle(offUs))); // @if relativeHeading
        return new double[] {
            // @if normalize
            scale(wave.range, 0, Rules.RADAR_SCAN_RADIUS), // @if distance
            scale(lateralVelocity, 0, Rules.MAX_VELOCITY), // @if lateralVelocity
            scale(advancingVelocity, -Rules.MAX_VELOCITY, Rules.MAX_VELOCITY), // @if advancingVelocity
            scale(Field.toNearestWall(enemy.position), 0, 400), // @if wallDistance
            scale(wave.range / wave.speed, 0, 100), // @if flightTime
            scale(speed, 0, Rules.MAX_VELOCITY), // @if speed
            scale(enemy.acceleration, -Rules.DECELERATION, Rules.ACCELERATION), // @if acceleration
            scale(turnRate, -Rules.MAX_TURN_RATE, Rules.MAX_TURN_RATE), // @if turnRate
            scale(relativeHeading, 0, 180), // @if relativeHeading
            roomToOrbit(wave, 1) / MOST_ROOM, // @if wallAhead
            roomToOrbit(wave, -1) / MOST_ROOM, // @if wallBehind
            saturate(roomAhead(enemy), 200), // @if roomAhead
            saturate(enemy.sinceSpeedChange, 20), // @if sinceSpeedChange
            saturate(enemy.sinceReversal, 30), // @if sinceReversal
            saturate(enemy.sinceBraking, 30), // @if sinceBraking
            scale(enemy.travelIn(10), 0, 80), // @if travel10
            scale(enemy.travelIn(25), 0, 200), // @if travel25
            scale(wave.virtuality, 0, 8), // @if virtuality
            scale(wave.power, 0, Rules.MAX_BULLET_POWER), // @if firePower
            Math.log1p(enemy.battleTime / 1000.0) / 4, // @if battleTime
            // @else
            wave.range, // @if distance
            lateralVelocity, // @if lateralVelocity
            advancingVelocity, // @if advancingVelocity
            Field.toNearestWall(enemy.position), // @if wallDistance
            wave.range / wave.speed, // @if flightTime
            speed, // @if speed
            enemy.acceleration, // @if acceleration
            turnRate, // @if turnRate
            relativeHeading, // @if relativeHeading
            roomToOrbit(wave, 1), // @if wallAhead
            roomToOrbit(wave, -1), // @if wallBehind
            roomAhead(enemy), // @if roomAhead
            enemy.sinceSpeedChange, // @if sinceSpeedChange
            enemy.sinceReversal, // @if sinceReversal
            enemy.sinceBraking, // @if sinceBraking
            enemy.travelIn(10), // @if travel10
            enemy.travelIn(25), // @if travel25
            wave.virtuality, // @if virtuality
            wave.power, // @if firePower
            enemy.battleTime, // @if battleTime
            // @end
        };
    }

    static double distance(double[] one, double[] other) {
        double sum = 0;
        for (int axis = 0; axis < WEIGHTS.length; axis++) {
            double gap = one[axis] - other[axis];
            sum += WEIGHTS[axis] * gap * gap; // @if squared
            sum += WEIGHTS[axis] * Math.abs(gap); // @if !squared
        }
        return Math.sqrt(sum); // @if squared
        //: return sum; // @if !squared
    }

    // @if normalize scales
    /** Into 0..1, so that no feature drowns the others. */
    private static double scale(double value, double low, double high) {
        return Field.limit((value - low) / (high - low), 0, 1);
    }
    // @end

    // @if normalize counts|roomAhead
    /** Into 0..1, for a value with no limit: the step from 1 to 2 matters more than 51 to 52. */
    private static double saturate(double value, double halfway) {
        return value / (value + halfway);
    }
    // @end

    // @if wallAhead|wallBehind
    /** How far the enemy can orbit onward (1) or back (-1) before it meets a wall. */
    private static double roomToOrbit(Wave wave, int side) {
        double x = wave.origin.getX(), y = wave.origin.getY();
        double[] toWall = {Field.height - y, Field.width - x, y, x};
        double room = MOST_ROOM;
        for (int wall = 0; wall < 4; wall++) { // North, east, south, west.
            // One unit more than there is, so that a bot against a wall is still inside.
            double gap = toWall[wall] - Field.HALF_BOT + 1;
            if (Math.abs(gap) >= wave.range) continue;
            double turn = side * wave.offsetOf(wall * Math.PI / 2) - Math.acos(gap / wave.range);
            room = Math.min(room, Utils.normalAbsoluteAngle(turn) / wave.maxEscapeAngle);
        }
        return room;
    }
    // @end

    // @if roomAhead
    /** How far the enemy can drive straight on. */
    private static double roomAhead(Sighting enemy) {
        double across = roomAlong(enemy.position.getX(), Math.sin(enemy.course), Field.width);
        double up = roomAlong(enemy.position.getY(), Math.cos(enemy.course), Field.height);
        return Field.limit(Math.min(across, up), 0, Rules.RADAR_SCAN_RADIUS);
    }

    private static double roomAlong(double at, double step, double size) {
        // A bot that follows a wall is a rounding error from parallel to it.
        if (Math.abs(step) < 1e-3) return Rules.RADAR_SCAN_RADIUS;
        return ((step > 0 ? size - Field.HALF_BOT : Field.HALF_BOT) - at) / step;
    }
    // @end
}
