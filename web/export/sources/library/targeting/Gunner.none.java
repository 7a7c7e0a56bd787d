package myrobot;

/** This bot has no gun: it never turns one, and never fires. */
final class Gunner {
    void startRound() {}

    void observe(Observation seen, Scan target) {}

    void decide(Observation seen, Scan target, Vec2 nextPosition, Orders orders) {}
}
