package myrobot;

/** Finds out whether shielding pays against this enemy. */
final class ShieldTrial {
    private static final double POINTS_FOR_OUTLASTING = 60;
    private static final double WITH_KILL_BONUS = 1.2;

    /** The score of the rounds that began in one way. */
    private static final class Points {
        double own;
        double enemys;
    }

    private final Points shielding = new Points();
    private final Points surfing = new Points();
    /** This round's. */
    private Points points = shielding;
    private boolean leftRound;
    private boolean won = true;
    /** A miss costs 1, and a stopped bullet gives a little back. */
    private double credit = Tuning.SHIELD_FIRST_CREDIT;
    private int stopped;
    private int missed;
    /** In a row. */
    private int failedRounds;
    private int wide;
    private int hits;

    /** Each way is judged by the points that the enemy scores for one of the bot's. */
    void startRound() {
        if (!won) points.enemys += POINTS_FOR_OUTLASTING;
        won = false;
        leftRound = false;
        // A gun that has seen the surfer may never aim straight again.
        failedRounds = credit > 0 ? 0 : failedRounds + 1;
        if (stopped > Tuning.SHIELD_STOPS_TO_RETRY * (missed + 1)
                && failedRounds <= Tuning.SHIELD_RETRIES) {
            credit = Math.max(credit, Tuning.SHIELD_FIRST_CREDIT);
        }
        double ifShielding = (shielding.enemys - Tuning.SHIELD_POINTS_FORGIVEN)
                / (shielding.own + Tuning.SHIELD_FIRST_POINTS);
        double ifSurfing =
                (surfing.enemys + Tuning.SHIELD_SURFING_LOSS * Tuning.SHIELD_SURFING_POINTS)
                / (surfing.own + Tuning.SHIELD_SURFING_POINTS);
        points = credit > 0 && ifShielding < ifSurfing ? shielding : surfing;
    }

    void observe(Observation seen) {
        for (BulletEvent event : seen.bulletEvents) {
            double damage = Combat.bulletDamage(event.power);
            if (event.kind == BulletEvent.Kind.HIT_ENEMY) points.own += WITH_KILL_BONUS * damage;
            if (event.kind == BulletEvent.Kind.HIT_BY_ENEMY) points.enemys += damage;
        }
        points.enemys += 2 * Combat.RAM_DAMAGE * seen.collisions.size();
        if (seen.deaths.isEmpty()) return;
        won = true;
        points.own += POINTS_FOR_OUTLASTING;
    }

    /** It chooses as each round starts, and may give up at any time. */
    boolean shields() {
        return points == shielding && !leftRound && (credit > 0 || isWorthAHit());
    }

    /**
     * Whether it stays for a bullet that it has missed. The first hit shows how the enemy aims, and
     * any move teaches the enemy's gun to aim somewhere else.
     */
    boolean stays() {
        return hits * Tuning.SHIELD_WIDE_A_HIT <= wide || isWorthAHit();
    }

    /** Whether it has worked so well that a rare hit costs less than teaching the enemy's gun. */
    private boolean isWorthAHit() {
        double risked = Tuning.SHIELD_POINTS_RISKED + Tuning.SHIELD_SHARE_RISKED * shielding.own;
        return hasProvedItself() && shielding.enemys < risked;
    }

    boolean hasProvedItself() {
        return stopped > Tuning.SHIELD_PROOF * (missed + 1);
    }

    /** Until the enemy has scored, the bot's share is whole, however little it scores itself. */
    boolean enemyHasScored() {
        return shielding.enemys + surfing.enemys > 0;
    }

    void noteStopped() {
        stopped++;
        credit = Math.min(credit + 1 / Tuning.SHIELD_STOPS_A_MISS, Tuning.SHIELD_MOST_CREDIT);
    }

    void noteMissed() {
        missed++;
        credit--;
    }

    /** The bot stayed where it was, and a bullet that it had missed went by. */
    void noteWide() {
        wide++;
        credit += Tuning.SHIELD_MISS_FORGIVEN;
    }

    /** A bullet that it had missed has hit it. A rule of aim may account for that bullet. */
    void noteHit(boolean explained) {
        hits++;
        credit += explained ? Tuning.SHIELD_MISS_FORGIVEN : -Tuning.SHIELD_MISS_FORGIVEN;
    }

    /** The surfer has the rest of this round. */
    void leaveRound() {
        leftRound = true;
        credit -= Tuning.SHIELD_LEAVING_COST;
    }
}
