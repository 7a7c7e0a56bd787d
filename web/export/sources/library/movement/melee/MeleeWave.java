package myrobot;

/**
 * A shot in a melee, which may be meant for any bot. A direction on it is an offset: the sine of
 * its angle from the line to our bot, counter-clockwise.
 */
final class MeleeWave {
    private static final int BINS = 65;
    private static final double WIDEST_OFFSET = 0.8;
    private static final double OFFSET_A_BIN = 2 * WIDEST_OFFSET / (BINS - 1);
    private static final double BOT_WIDTH = 2 * Physics.HALF_BOT;
    private static final int MOST_ODD_SHOTS = 24;
    /** A bullet that fits no rule at least this well counts mostly as odd. */
    private static final double FAIR_FIT = 0.3;

    final int enemy;
    final Vec2 origin;
    final double power;
    final double speed;
    private final int fireTick;
    // Of our bot, as the enemy saw it.
    private Vec2 axis;
    private double range;
    private double lateralSpeed;
    /** Of head-on, linear and circular aim. */
    private double[] offsets;
    private double chanceOfUs;
    /** Of a hit at that range, from the lowest offset up. */
    private final float[] chances = new float[BINS];

    MeleeWave(int enemy, Vec2 origin, int fireTick, double power) {
        this.enemy = enemy;
        this.origin = origin;
        this.fireTick = fireTick;
        this.power = power;
        speed = Combat.bulletSpeed(power);
    }

    /** Call it first. `target` is our bot as the enemy saw it, and `turn` its last turn. */
    void sight(Motion target, double turn, Rect floor) {
        axis = UnitSteps.towards(origin, target.position);
        range = Math.max(origin.distanceTo(target.position), BOT_WIDTH);
        lateralSpeed = axis.cross(Trigonometry.direction(target.heading)) * target.speed;
        offsets = new double[] {0, lead(target, 0, floor), lead(target, turn, floor)};
    }

    double radius(int tick) {
        return speed * (tick - fireTick);
    }

    /** Units that it has still to go, on that tick, to reach that point. */
    double gapTo(Vec2 point, int tick) {
        return origin.distanceTo(point) - radius(tick);
    }

    /** Adds the danger of a shot that is aimed at our bot with that chance. */
    void addAimAtUs(AimHabits habits, double chance) {
        chanceOfUs = chance;
        double[] weights = {
                Tuning.MELEE_HEAD_ON_PRIOR, Tuning.MELEE_LINEAR_PRIOR, Tuning.MELEE_CIRCULAR_PRIOR};
        double total = Tuning.MELEE_WILD_PRIOR;
        for (int rule = 0; rule < weights.length; rule++) {
            weights[rule] += habits.hitsByRule[rule];
            total += weights[rule];
        }
        for (AimHabits.OddShot odd : habits.oddShots) total += weightOf(odd);

        double share = chance / total;
        addShot(0, range * Math.abs(onward()) + BOT_WIDTH, share * Tuning.MELEE_WILD_PRIOR);
        for (int rule = 0; rule < weights.length; rule++) {
            addShot(offsets[rule], Tuning.MELEE_SHOT_SPREAD, share * weights[rule]);
        }
        for (AimHabits.OddShot odd : habits.oddShots) {
            double offset = odd.guessFactor * onward();
            addShot(offset, Tuning.MELEE_ODD_SHOT_SPREAD, share * weightOf(odd));
        }
    }

    /** Adds the danger of a shot that is aimed at another bot with that chance. */
    void addAimAt(Vec2 other, double chance) {
        if (axis.dot(other.minus(origin)) <= 0) return;
        addShot(offsetOf(other), BOT_WIDTH + Tuning.MELEE_STRAY_SPREAD * range, chance);
    }

    /** Learns from its bullet, which flew along that heading. */
    void teach(AimHabits habits, double heading) {
        double offset = axis.cross(Trigonometry.direction(heading));
        double[] fits = new double[offsets.length];
        double total = FAIR_FIT;
        for (int rule = 0; rule < fits.length; rule++) {
            fits[rule] = bell((offset - offsets[rule]) * range / BOT_WIDTH);
            total += fits[rule];
        }
        // One that was likely meant for another bot tells less.
        double share = Math.sqrt(chanceOfUs) / total;
        for (int rule = 0; rule < fits.length; rule++) {
            habits.hitsByRule[rule] *= Tuning.MELEE_MEMORY;
            habits.hitsByRule[rule] += share * fits[rule];
        }
        for (AimHabits.OddShot odd : habits.oddShots) odd.weight *= Tuning.MELEE_MEMORY;
        if (habits.oddShots.size() == MOST_ODD_SHOTS) habits.oddShots.remove(0);
        AimHabits.OddShot odd = new AimHabits.OddShot();
        odd.lateralSpeed = lateralSpeed;
        odd.guessFactor = offset / onward();
        odd.weight = share * FAIR_FIT;
        habits.oddShots.add(odd);
    }

    /** The chance that it hits a bot that it meets at that point. */
    double chanceAt(Vec2 point) {
        Vec2 way = point.minus(origin);
        double reach = Math.max(way.length(), BOT_WIDTH);
        double place = (axis.cross(way) / reach + WIDEST_OFFSET) / OFFSET_A_BIN;
        double inside = Numbers.clamp(place, 0, BINS - 1);
        int bin = Math.min((int) inside, BINS - 2);
        double low = chances[bin];
        return Math.min(1, (low + (chances[bin + 1] - low) * (inside - bin)) * range / reach);
    }

    /** The offset of GuessFactor +1. */
    private double onward() {
        return Math.copySign(Physics.TOP_SPEED / speed, lateralSpeed);
    }

    private double offsetOf(Vec2 point) {
        return axis.cross(UnitSteps.towards(origin, point));
    }

    /** Where a bot meets the wave if it keeps its speed and that turn. */
    private double lead(Motion target, double turn, Rect floor) {
        Vec2 turning = Trigonometry.direction(turn);
        Vec2 step = Trigonometry.direction(target.heading).times(target.speed);
        Vec2 position = target.position;
        for (int tick = fireTick; gapTo(position, tick) > 0; tick++) {
            step = UnitSteps.rotate(step, turning);
            position = floor.clamp(position.plus(step));
        }
        return offsetOf(position);
    }

    private double weightOf(AimHabits.OddShot odd) {
        double unlike = Math.abs(odd.lateralSpeed) - Math.abs(lateralSpeed);
        return Tuning.MELEE_ODD_SHOT_WEIGHT * odd.weight * bell(unlike / Physics.TOP_SPEED);
    }

    /** `spread` is in units at our bot's range. */
    private void addShot(double offset, double spread, double chance) {
        // The area under the bell is half of pi.
        double peak = chance * 2 * Physics.HALF_BOT / (spread * (Math.PI / 2));
        double sharpness = range / spread;
        for (int bin = 0; bin < BINS; bin++) {
            double gap = bin * OFFSET_A_BIN - WIDEST_OFFSET - offset;
            chances[bin] += (float) (peak * bell(gap * sharpness));
        }
    }

    /** 1 at 0, a quarter at 1, and never quite 0, so a wide miss is safer than a narrow one. */
    private static double bell(double gap) {
        double fall = 1 + gap * gap;
        return 1 / (fall * fall);
    }
}
