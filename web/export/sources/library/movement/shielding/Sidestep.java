package myrobot;

import java.util.List;

/** A short drive in a straight line, and then braking. */
final class Sidestep {
    private static final int MOST_TICKS = 16;

    final double speed;
    /** Before it brakes. */
    final int ticks;
    /** 1 or more for each bullet that would hit, and less for a near miss. */
    double risk;

    private Sidestep(double speed, int ticks) {
        this.speed = speed;
        this.ticks = ticks;
    }

    /** The shortest one that keeps clear of those bullets. */
    static Sidestep plan(Motion now, int tick, Rect floor, List<ExpectedBullet> bullets) {
        Sidestep best = new Sidestep(0, 0);
        best.risk = best.riskFrom(now, tick, floor, bullets);
        double least = best.risk;
        // Of two that are as good, the one towards the middle leaves room for the next.
        Vec2 facing = Trigonometry.direction(now.heading);
        double first = Math.copySign(1, facing.dot(floor.centre().minus(now.position)));
        for (int ticks = 1; ticks <= MOST_TICKS && Tuning.SHIELD_TICK_COST * ticks < least;
                ticks++) {
            for (double way : new double[] {first, -first}) {
                Sidestep step = new Sidestep(way * Settings.MAX_SPEED, ticks);
                step.risk = step.riskFrom(now, tick, floor, bullets);
                double cost = step.risk + Tuning.SHIELD_TICK_COST * ticks;
                if (cost >= least - 1e-3) continue;
                best = step;
                least = cost;
            }
        }
        return best;
    }

    private double riskFrom(Motion now, int firstTick, Rect floor, List<ExpectedBullet> bullets) {
        Vec2 facing = Trigonometry.direction(now.heading);
        Motion end = now;
        for (int played = 0; played < ticks || end.speed != 0; played++) {
            end = drive(end, facing, played);
        }
        if (ticks > 0 && floor.clearance(end.position) < 1) return Double.POSITIVE_INFINITY;

        double risk = 0;
        for (ExpectedBullet bullet : bullets) {
            Vec2 forward = bullet.forward;
            double reach = Physics.HALF_BOT * (Math.abs(forward.x) + Math.abs(forward.y));
            double gap = Combat.RADAR_RANGE;
            Motion at = now;
            for (int played = 0;; at = drive(at, facing, played++)) {
                double level = bullet.levelWith(at.position);
                if (bullet.flown(firstTick + played) > level + reach) break;
                if (bullet.flown(firstTick + played + 1) > level - reach) {
                    gap = Math.min(gap, bullet.passes(at.position) - reach);
                }
            }
            double clear = gap / Tuning.SHIELD_CLEARANCE;
            risk += gap < 0 ? 1 - gap / 100 : 0.5 / (1 + clear * clear);
        }
        return risk;
    }

    private Motion drive(Motion at, Vec2 facing, int played) {
        double next = Game.nextSpeed(at.speed, played < ticks ? speed : 0);
        return new Motion(at.position.plus(facing.times(next)), at.heading, next);
    }
}
