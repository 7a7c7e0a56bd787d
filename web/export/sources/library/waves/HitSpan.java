package myrobot;

import java.util.function.IntFunction;

/** The offsets at which a bullet would have hit. */
final class HitSpan {
    final double low;
    final double high;

    HitSpan(double low, double high) {
        this.low = low;
        this.high = high;
    }

    /**
     * Flies a wave over a bot whose path gives its position on each tick, and null once it ends.
     * The result is null if it ends before the wave has reached the bot.
     */
    static HitSpan ofPath(Wave wave, Battlefield field, IntFunction<Vec2> path) {
        SpanCollector collector = new SpanCollector(wave, field);
        boolean reached = false;
        for (int tick = tickBeforeContact(wave, path);; tick++) {
            Vec2 position = path.apply(tick);
            if (position == null || wave.hasPassed(position, tick)) break;
            collector.add(position, tick);
            reached |= wave.reaches(position, tick);
        }
        return reached ? collector.span() : null;
    }

    /** A bullet outruns a bot, so a wave that is short of it now was short on every tick before. */
    private static int tickBeforeContact(Wave wave, IntFunction<Vec2> path) {
        int flight = (int) ((wave.toEnemy.length() - Combat.HALF_DIAGONAL) / wave.speed);
        for (int tick = wave.fireTick + flight - 2; tick > wave.fireTick; tick--) {
            Vec2 position = path.apply(tick);
            if (position != null && wave.isShortOf(position, tick)) return tick;
        }
        return wave.fireTick;
    }

    double middle() {
        return (low + high) * 0.5;
    }

    double halfWidth() {
        return (high - low) * 0.5;
    }

    boolean contains(double offset) {
        return offset >= low && offset <= high;
    }
}
