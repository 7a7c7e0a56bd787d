package myrobot;

import java.util.HashMap;
import java.util.Map;

/** Runs a second gun beside the main one, and aims with whichever has lately done better. */
final class AntiSurferGun implements VotingGun {
    private static final double KEPT = 0.998;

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
        gun.weigh(Feature.LATERAL_VELOCITY, 1.5);
        gun.weigh(Feature.ACCELERATION, 1);
        gun.weigh(Feature.FLIGHT_TIME, 2);
        gun.weigh(Feature.WALL_AHEAD, 2);
        gun.weigh(Feature.WALL_BEHIND, 1);
        gun.weigh(Feature.SINCE_SPEED_CHANGE, 1);
        gun.weigh(Feature.VIRTUALITY, 3);
        gun.k = 60;
        gun.kShare = 0.3;
        gun.normalize = true;
        gun.metric = Settings.Metric.MANHATTAN;
        gun.vote = PointVotes::new;
        gun.weighting = Settings.Weighting.EXPONENTIAL;
        gun.kernel = Settings.Kernel.GAUSSIAN;
        gun.bandwidth = 0.7;
        gun.escapeAngle = Settings.EscapeAngle.PLAIN;
        gun.cap = 3000;
        gun.fallback = new CircularGun();
        gun.minRecords = 30;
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
            double lead = leads.getOrDefault(log.enemy, 0.0) * KEPT;
            lead += span.contains(byAntiSurfer) ? 1 : 0;
            lead -= span.contains(byMain) ? 1 : 0;
            leads.put(log.enemy, lead);
        });
    }
}
