package myrobot;

import java.util.HashMap;
import java.util.Map;

/** Runs a second gun beside the main one, and aims with whichever has lately done better. */
final class AntiSurferAim implements Aim {
    private static final double KEPT = 0.998;

    private final ClusteringAim main;
    private final ClusteringAim antiSurfer = antiSurferGun();
    /** The anti-surfer gun's lead in hits, by enemy. */
    private final Map<Integer, Double> leads = new HashMap<>();
    // Of the last shot that was aimed.
    private double mainOffset;
    private double antiSurferOffset;
    private ClusteringAim inUse;

    AntiSurferAim(ClusteringAim main) {
        this.main = main;
    }

    /** A surfer dodges what has worked, so this gun heeds real shots, and only recent ones. */
    private static ClusteringAim antiSurferGun() {
        ClusteringAim aim = new ClusteringAim();
        aim.weigh(Feature.LATERAL_VELOCITY, 1.5);
        aim.weigh(Feature.ACCELERATION, 1);
        aim.weigh(Feature.FLIGHT_TIME, 2);
        aim.weigh(Feature.WALL_AHEAD, 2);
        aim.weigh(Feature.WALL_BEHIND, 1);
        aim.weigh(Feature.SINCE_SPEED_CHANGE, 1);
        aim.weigh(Feature.VIRTUALITY, 3);
        aim.k = 60;
        aim.kShare = 0.3;
        aim.normalize = true;
        aim.metric = Settings.Metric.MANHATTAN;
        aim.vote = Settings.Vote.POINT;
        aim.weighting = Settings.Weighting.EXPONENTIAL;
        aim.kernel = Settings.Kernel.GAUSSIAN;
        aim.bandwidth = 0.7;
        aim.escapeAngle = Settings.EscapeAngle.PLAIN;
        aim.cap = 3000;
        aim.fallback = new CircularAim();
        aim.minRecords = 30;
        aim.search = KdTree::new;
        return aim;
    }

    @Override
    public double offset(Situation now, RecordLog log) {
        mainOffset = main.offset(now, log);
        antiSurferOffset = antiSurfer.offset(now, log);
        inUse = leads.getOrDefault(log.enemy, 0.0) > 0 ? antiSurfer : main;
        return inUse == main ? mainOffset : antiSurferOffset;
    }

    @Override
    public boolean learns() {
        return true;
    }

    @Override
    public Density density() {
        return inUse.density();
    }

    @Override
    public void fired(FlyingWave flying, RecordLog log) {
        double byMain = mainOffset;
        double byAntiSurfer = antiSurferOffset;
        flying.whenPassed.add(record -> {
            HitSpan span = HitSpan.ofRecord(record, log);
            double lead = leads.getOrDefault(log.enemy, 0.0) * KEPT;
            lead += span.contains(byAntiSurfer) ? 1 : 0;
            lead -= span.contains(byMain) ? 1 : 0;
            leads.put(log.enemy, lead);
        });
    }
}
