package myrobot;

import java.util.Arrays;

/** Locks on the nearest enemy that it has seen lately, and sweeps when that one is lost. */
final class Radar {
    private static final int TICKS_A_SWEEP = 8;

    private final Vec2[] positions;
    private final int[] rememberedUntil;
    private int target = -1;
    private boolean locked;
    private double sweepSide = 1;

    Radar(Battlefield field) {
        positions = new Vec2[field.bots];
        rememberedUntil = new int[field.bots];
        Arrays.fill(rememberedUntil, -1);
    }

    /** Negative when there is none. */
    int target() {
        return target;
    }

    /** Null when there is none. */
    Vec2 targetPosition() {
        return target < 0 ? null : positions[target];
    }

    void observe(Observation seen) {
        for (Scan scan : seen.scans) {
            positions[scan.bot] = scan.motion.position;
            rememberedUntil[scan.bot] = seen.tick + 2 * TICKS_A_SWEEP;
        }
        for (int dead : seen.deaths) rememberedUntil[dead] = -1;

        double nearest = Double.POSITIVE_INFINITY;
        int known = 0;
        target = -1;
        for (int bot = 0; bot < positions.length; bot++) {
            if (seen.tick > rememberedUntil[bot]) continue;
            known++;
            double away = positions[bot].minus(seen.position()).squaredLength();
            if (away < nearest) target = bot;
            nearest = Math.min(nearest, away);
        }

        boolean lookingRound = known < positions.length - 1 && seen.roundTick <= TICKS_A_SWEEP;
        boolean wasLocked = locked;
        locked = !lookingRound && seen.scanOf(target) != null;
        if (wasLocked && !locked && target >= 0) {
            double bearing = seen.position().bearingTo(positions[target]);
            sweepSide = Math.copySign(1, Angles.turnBetween(seen.self.radarHeading, bearing));
        }
    }

    double turn(Observation seen, Vec2 nextPosition) {
        if (!locked) return Angles.HALF_TURN * sweepSide;
        // Passing the enemy by more than it can move keeps it in the beam.
        Vec2 enemy = positions[target];
        double turn = Angles.turnBetween(seen.self.radarHeading, nextPosition.bearingTo(enemy));
        double range = Math.max(nextPosition.distanceTo(enemy), 2 * Physics.HALF_BOT);
        return turn + Math.copySign(Physics.HALF_BOT / range, turn);
    }
}
