package myrobot;

/** Notices a bot that is going nowhere. */
final class StuckDetector {
    /** For how long the bot has been round one point. */
    private static final class Stay {
        Vec2 centre = Vec2.ZERO;
        int ticks;

        void count(Vec2 position, double radius) {
            if (position.minus(centre).squaredLength() < radius * radius) ticks++;
            else startAt(position);
        }

        void startAt(Vec2 position) {
            centre = position;
            ticks = 0;
        }
    }

    private final Stay onSpot = new Stay();
    private final Stay inPatch = new Stay();
    private Vec2 position = Vec2.ZERO;
    private int undoneMoves;

    void observe(Motion motion) {
        undoneMoves = motion.speed != 0 && motion.position.isAt(position) ? undoneMoves + 1 : 0;
        position = motion.position;
    }

    /** Call it on each tick on which the bot should be getting somewhere. */
    void expectProgress(Vec2 destination) {
        // Both are smaller than the tightest circle at that speed.
        double spot = 4 * Math.min(Settings.MAX_SPEED, 1);
        double patch = 4 * Settings.MAX_SPEED;
        onSpot.count(position, spot);
        // A short swing is meant to stay in one patch.
        boolean near =
                destination != null && destination.minus(position).squaredLength() < patch * patch;
        inPatch.count(position, near ? spot : patch);
    }

    void reset() {
        onSpot.startAt(position);
        inPatch.startAt(position);
    }

    /** Tank Royale undoes a move that grazes another bot, but calls it no ram. */
    boolean isCaughtOnABot() {
        return undoneMoves >= 2;
    }

    /** By a wall, the guard or its own rules: at a standstill, or shaking to and fro. */
    boolean isPinned() {
        return onSpot.ticks > 60 || inPatch.ticks > 300;
    }
}
