package myrobot;

/**
 * Wave surfing: plays out going on, stopping and turning back against the next two waves, with the
 * real physics and the bot's own wall settings, and takes the least dangerous. It thinks again
 * every few ticks, and whenever either wave is another.
 */
final class SurfMovement extends RandomMovement {
    private static final double LEAST_DANGER = 0.002;
    /** In so many ticks it moves less than its own width. */
    private static final int TICKS_A_PLAN = 4;

    /** A way round the enemy. Going on comes first, so that it wins a tie. */
    private enum Way {
        ON(1),
        STOP(1),
        BACK(-1);

        /** What it multiplies the present side by. */
        final int sign;

        Way(int sign) {
            this.sign = sign;
        }
    }

    /** One way, driven until one wave has passed. */
    private static final class PlayedWay {
        MovementContext end;
        double danger;
    }

    private final EnemyWaves waves = new EnemyWaves();
    private ShotDetector shots;
    private Circling circling;
    // The plan: the waves that it was made for, the way that it goes, and when it ends.
    private EnemyWave plannedFirst;
    private EnemyWave plannedSecond;
    private Way plannedWay;
    private int plannedSide;
    private int plannedUntil;

    @Override
    public void startRound() {
        super.startRound();
        waves.inAir.clear();
        shots = new ShotDetector();
        circling = new Circling();
    }

    @Override
    public void observe(MovementContext context, Observation seen) {
        ShotDetector.Shot shot = shots.observe(context.field, seen, context.radar.target);
        waves.observe(context.field, seen, shot);
    }

    @Override
    public Intent decide(MovementContext context) {
        if (context.enemy == null) return super.decide(context);
        EnemyWave first = nextWave(context, null);
        if (first == null) return circling.circleEnemy(context);
        EnemyWave second = nextWave(context, first);
        if (first != plannedFirst || second != plannedSecond || context.tick >= plannedUntil) {
            plannedFirst = first;
            plannedSecond = second;
            plannedSide = circling.side == 0 ? 1 : circling.side;
            plannedWay = bestWay(first, second, plannedSide, context);
            plannedUntil = context.tick + TICKS_A_PLAN;
        }
        circling.side = plannedSide * plannedWay.sign;
        return intentOf(plannedWay, plannedSide, context);
    }

    private static Way bestWay(
            EnemyWave first, EnemyWave second, int side, MovementContext context) {
        Way best = Way.ON;
        double least = Double.POSITIVE_INFINITY;
        for (Way way : Way.values()) {
            PlayedWay now = playWay(first, way, side, context);
            double danger = now.danger;
            // The second wave counts for less: there is still time to choose again.
            if (second != null && danger < least) {
                danger += 0.5 * leastDanger(second, side * way.sign, now.end);
            }
            if (danger < least) {
                least = danger;
                best = way;
            }
        }
        return best;
    }

    /** The wave that will break first, among those that have not passed the bot's centre. */
    private EnemyWave nextWave(MovementContext context, EnemyWave except) {
        EnemyWave next = null;
        double soonest = Double.POSITIVE_INFINITY;
        for (EnemyWave wave : waves.inAir) {
            double ticks = gapTo(wave, context) / wave.speed;
            if (wave != except && ticks > 0 && ticks < soonest) {
                next = wave;
                soonest = ticks;
            }
        }
        return next;
    }

    private static double leastDanger(EnemyWave wave, int side, MovementContext context) {
        double least = Double.POSITIVE_INFINITY;
        for (Way way : Way.values()) {
            least = Math.min(least, playWay(wave, way, side, context).danger);
        }
        return least;
    }

    /** Weighs every angle that the body covers while the wave passes. */
    private static PlayedWay playWay(EnemyWave wave, Way way, int side, MovementContext start) {
        MovementContext context = start;
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (double gap = 0; gap > -Physics.HALF_BOT;) {
            context = imagineTick(way, side, context);
            gap = gapTo(wave, context);
            if (gap >= Combat.HALF_DIAGONAL) continue;
            double factor = wave.guessFactor(wave.origin.bearingTo(context.position));
            double range = Math.max(wave.origin.distanceTo(context.position), Combat.HALF_DIAGONAL);
            double halfWidth = 1.2 * Physics.HALF_BOT / range / Math.abs(wave.onward);
            low = Math.min(low, factor - halfWidth);
            high = Math.max(high, factor + halfWidth);
        }

        // Closing in makes every later wave harder, which counts once it is nearer than it likes.
        double closing = Math.min(start.position.distanceTo(start.enemy), Settings.DISTANCE)
                / Numbers.clamp(context.position.distanceTo(start.enemy), 1, Settings.DISTANCE);
        PlayedWay played = new PlayedWay();
        played.end = context;
        played.danger = (wave.danger(low, high) + LEAST_DANGER) * closing * closing * closing;
        return played;
    }

    private static MovementContext imagineTick(Way way, int side, MovementContext context) {
        if (way == Way.STOP && context.motion.speed == 0) return tickAfter(context, context.self);
        Drive drive = new Steering(intentOf(way, side, context), context).ordered;
        Motion next = Game.predict(context.self, drive);
        Vec2 inside = context.field.floor.clamp(next.position);
        // A bot that slides along a wall may be outside it by rounding alone.
        double speed = inside.minus(next.position).squaredLength() > 1e-18 ? 0 : next.speed;
        OwnState imagined = new OwnState();
        imagined.motion = new Motion(inside, next.heading, speed);
        return tickAfter(context, imagined);
    }

    /** The same surroundings a tick later. */
    private static MovementContext tickAfter(MovementContext now, OwnState imagined) {
        return new MovementContext(now.field, now.random, now.radar, now.tick + 1, imagined);
    }

    private static Intent intentOf(Way way, int side, MovementContext context) {
        Intent intent = Circling.intent(context, side * way.sign);
        if (way == Way.STOP) intent.speed = 0;
        return intent;
    }

    /** How far the front of a wave's coming step still is from the bot's centre. */
    private static double gapTo(EnemyWave wave, MovementContext context) {
        return wave.origin.distanceTo(context.position) - wave.radiusAt(context.tick + 1);
    }
}
