package myrobot;

/** Points at where its target was. It allows for nothing, so the beam slips off. */
final class NarrowRadar extends Radar {
    @Override
    double turn(Observation seen, Motion next) {
        if (!locked) return sweep();
        double carriedByTheBody = next.heading - seen.self.motion.heading;
        return turnTo(seen, seen.self.motion.position, target.motion.position) + carriedByTheBody;
    }
}
