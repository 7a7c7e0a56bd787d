package myrobot;

/**
 * The votes on one shot. Each neighbour votes for its GuessFactor times this shot's escape angle.
 */
class PointVotes {
    final Situation now;
    final RecordLog log;
    final Density density;
    private final boolean precise;
    private final Escape escape;

    PointVotes(ClusteringGun gun, Situation now) {
        this.now = now;
        log = gun.waves.log();
        density = new Density(Combat.maxEscapeAngle(now.wave.speed));
        precise = gun.escapeAngle == Settings.EscapeAngle.PRECISE;
        escape = escapeOf(now);
    }

    void add(WaveRecord record, double weight) {
        density.addPoint(carryOver(record.situation, record.offset), weight);
    }

    /** The offset that has the same GuessFactor now as that one had then. */
    double carryOver(Situation then, double offset) {
        return escape.offset(escapeOf(then).guessFactor(offset));
    }

    private Escape escapeOf(Situation situation) {
        if (!precise) return Escape.plain(situation.wave);
        Sighting enemy = situation.enemy;
        Motion motion = new Motion(enemy.position, Vec2.ZERO.bearingTo(enemy.course), enemy.speed);
        return Escape.precise(situation.wave, motion, situation.field);
    }
}
