package myrobot;

import java.util.ArrayList;
import java.util.List;

/** Every way across one wave that a search has weighed. */
final class WaveOptions {
    /** Two paths that would come to rest nearer than this are too alike to share the beam. */
    private static final double LEAST_SPREAD = 20;
    /** A place that the best path does not lead to may be worse on the next wave than it looks. */
    private static final double LEAST_REGRET = 0.01;

    /** Null when no wave is in the air. */
    final Threat threat;
    /** What a hit costs, less for a wave that is far off. */
    final double stake;
    final List<Branch> branches = new ArrayList<>();

    WaveOptions(Threat threat, double stake) {
        this.threat = threat;
        this.stake = stake;
    }

    static Branch cheapest(List<Branch> branches) {
        Branch cheapest = branches.get(0);
        for (Branch branch : branches) {
            if (branch.cost < cheapest.cost) cheapest = branch;
        }
        return cheapest;
    }

    /** The cheapest branches that end unlike each other, and the one that was planned. */
    List<Branch> beam(int width) {
        List<Branch> left = new ArrayList<>(branches);
        List<Branch> kept = new ArrayList<>();
        while (kept.size() < width && !left.isEmpty()) {
            Branch cheapest = cheapest(left);
            kept.add(cheapest);
            Vec2 place = cheapest.end.ahead();
            left.removeIf(
                    it -> it.end.ahead().minus(place).squaredLength() < LEAST_SPREAD * LEAST_SPREAD);
        }
        for (Branch branch : branches) {
            if (branch.asPlanned && !kept.contains(branch)) kept.add(branch);
        }
        return kept;
    }

    /** The most energy that new shadows would save, if the surfer moved into them. */
    double savedBy(List<Shadow> shadows, Branch taken) {
        double most = 0;
        for (Branch branch : branches) {
            double extra = Math.max(branch.cost - taken.cost, 0);
            double regret = branch == taken ? 0 : extra + LEAST_REGRET;
            if (branch.span == null || regret >= stake * branch.chance) continue;
            double removed = 0;
            for (Shadow shadow : shadows) {
                double low = Math.max(branch.span.low, shadow.span.low);
                double high = Math.min(branch.span.high, shadow.span.high);
                if (low < high) removed += shadow.strength * threat.danger.within(low, high);
            }
            most = Math.max(most, stake * removed - regret);
        }
        return most;
    }
}
