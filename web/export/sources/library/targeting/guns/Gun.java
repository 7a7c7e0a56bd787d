package myrobot;

/** A way to aim. A gun that learns is given GunWaves, and reads its log. */
interface Gun {
    /** The turn from the enemy's bearing at which to fire, positive the way that it is going. */
    double offset(Situation now);
}
