package myrobot;

import java.util.HashMap;
import java.util.Map;

/** Runs a second gun beside the main one, and aims with whichever has lately done better. */
final class AntiSurferGun implements VotingGun {
    private final ClusteringGun main;
    private final ClusteringGun antiSurfer;
    /** The anti-surfer gun's lead in hits, by enemy. */
    private final Map<Integer, Double> leads = new HashMap<>();
    // Of the last shot that was aimed.
    private double mainOffset;
    private double antiSurferOffset;
    private ClusteringGun inUse;

    AntiSurferGun(ClusteringGun main) {
        this.main = main;
        antiSurfer = antiSurferGun(main.waves);
        main.waves.whenFired.add((flying, heading) -> fired(flying));
    }

    /** A surfer dodges what has worked, so this gun heeds real shots, and only recent ones. */
    private static ClusteringGun antiSurferGun(GunWaves waves) {
        ClusteringGun gun = new ClusteringGun(waves);
        gun.weigh(Feature.LATERAL_VELOCITY, Tuning.ANTI_SURFER_LATERAL_VELOCITY);
        gun.weigh(Feature.ACCELERATION, Tuning.ANTI_SURFER_ACCELERATION);
        gun.weigh(Feature.FLIGHT_TIME, Tuning.ANTI_SURFER_FLIGHT_TIME);
        gun.weigh(Feature.WALL_AHEAD, Tuning.ANTI_SURFER_WALL_AHEAD);
        gun.weigh(Feature.WALL_BEHIND, Tuning.ANTI_SURFER_WALL_BEHIND);
        gun.weigh(Feature.SINCE_SPEED_CHANGE, Tuning.ANTI_SURFER_SINCE_SPEED_CHANGE);
        gun.weigh(Feature.VIRTUALITY, Tuning.ANTI_SURFER_VIRTUALITY);
        gun.k = (int) Tuning.ANTI_SURFER_VOTES;
        gun.kShare = Tuning.ANTI_SURFER_VOTE_SHARE;
        gun.normalize = true;
        gun.metric = Settings.Metric.MANHATTAN;
        gun.vote = PointVotes::new;
        gun.weighting = Settings.Weighting.EXPONENTIAL;
        gun.kernel = Settings.Kernel.GAUSSIAN;
        gun.bandwidth = Tuning.ANTI_SURFER_BANDWIDTH;
        gun.escapeAngle = Settings.EscapeAngle.PLAIN;
        gun.cap = (int) Tuning.ANTI_SURFER_NEWEST;
        gun.fallback = new CircularGun();
        gun.minRecords = (int) Tuning.ANTI_SURFER_LEAST_RECORDS;
        gun.search = KdTree::new;
        return gun;
    }

    @Override
    public double offset(Situation now) {
        mainOffset = main.offset(now);
        antiSurferOffset = antiSurfer.offset(now);
        inUse = leads.getOrDefault(main.waves.log().enemy, 0.0) > 0 ? antiSurfer : main;
        return inUse == main ? mainOffset : antiSurferOffset;
    }

    @Override
    public Density density() {
        return inUse.density();
    }

    private void fired(FlyingWave flying) {
        RecordLog log = flying.log;
        double byMain = mainOffset;
        double byAntiSurfer = antiSurferOffset;
        flying.whenPassed.add(record -> {
            HitSpan span = RecordedSpan.of(record, log);
            double lead = leads.getOrDefault(log.enemy, 0.0) * Tuning.ANTI_SURFER_LEAD_KEPT;
            lead += span.contains(byAntiSurfer) ? 1 : 0;
            lead -= span.contains(byMain) ? 1 : 0;
            leads.put(log.enemy, lead);
        });
    }
}
