package myrobot;

/** A path that has been played across one more wave: one move, and from some tick on another. */
final class Branch {
    /** Across the wave before, or null. */
    Branch parent;
    int firstMove;
    int secondMove;
    int switchTick;
    /** In place of those, it takes the moves of the plan that the surfer had. */
    boolean asPlanned;

    Pose end;
    /** What the body covered of the wave, or null. */
    HitSpan span;
    /** Of being hit by it. */
    double chance;
    /** Of the whole path so far, in energy. */
    double cost;

    Branch(Branch parent, int firstMove, int secondMove, int switchTick) {
        this.parent = parent;
        this.firstMove = firstMove;
        this.secondMove = secondMove;
        this.switchTick = switchTick;
    }
}
