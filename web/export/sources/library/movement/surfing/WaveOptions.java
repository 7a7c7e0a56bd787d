package myrobot;

import java.util.ArrayList;
import java.util.List;

/** Every way across one wave that a search has weighed. */
final class WaveOptions {
    /** A stretch of the wave that the surfer could cross it at. */
    private static final class Place {
        final double low;
        final double high;
        /** How much more it costs than the best place, in energy. */
        final double regret;

        Place(HitSpan span, double regret) {
            low = span.low;
            high = span.high;
            this.regret = regret;
        }
    }

    /** Null when no wave is in the air. */
    final Threat threat;
    /** What a hit costs, less for a wave that is far off. */
    final double hitCost;
    final List<Branch> branches = new ArrayList<>();
    /** Null until a shadow is weighed. */
    private Place[] places;

    WaveOptions(Threat threat, double hitCost) {
        this.threat = threat;
        this.hitCost = hitCost;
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
            double spread = Tuning.PATH_LEAST_SPREAD * Tuning.PATH_LEAST_SPREAD;
            left.removeIf(it -> place.squaredDistanceTo(it.end.ahead()) < spread);
        }
        for (Branch branch : branches) {
            if (branch.asPlanned && !kept.contains(branch)) kept.add(branch);
        }
        return kept;
    }

    /** The most energy that new shadows would save, if the surfer moved into them. */
    double savedBy(List<Shadow> shadows, Branch taken) {
        double first = Double.POSITIVE_INFINITY;
        double last = Double.NEGATIVE_INFINITY;
        double all = 0;
        for (Shadow shadow : shadows) {
            first = Math.min(first, shadow.span.low);
            last = Math.max(last, shadow.span.high);
            all += removedBy(shadow, shadow.span.low, shadow.span.high);
        }
        if (places == null) places = placesToShade(taken);
        double most = 0;
        for (Place place : places) {
            if (place.low >= last || place.high <= first) continue;
            // Most places would not be the best even if they held every shadow.
            if (hitCost * all - place.regret <= most) continue;
            double removed = 0;
            for (Shadow shadow : shadows) {
                double low = Math.max(place.low, shadow.span.low);
                removed += removedBy(shadow, low, Math.min(place.high, shadow.span.high));
            }
            most = Math.max(most, hitCost * removed - place.regret);
        }
        return most;
    }

    private double removedBy(Shadow shadow, double low, double high) {
        return low < high ? shadow.strength * threat.danger.within(low, high) : 0;
    }

    /** Those that would be the best place, if they were wholly in shadow. */
    private Place[] placesToShade(Branch taken) {
        List<Place> useful = new ArrayList<>();
        for (Branch branch : branches) {
            double extra = Math.max(branch.cost - taken.cost, 0);
            double regret = branch == taken ? 0 : extra + Tuning.SHADOW_LEAST_REGRET;
            if (branch.span != null && regret < hitCost * branch.chance) {
                useful.add(new Place(branch.span, regret));
            }
        }
        return useful.toArray(new Place[0]);
    }
}
