package myrobot;

/** A bullet that may be anywhere on a circle. */
final class EnemyWave {
    static final int BINS = 61;

    Vec2 origin;
    int fireTick;
    double speed;
    /** Of the surfer when the enemy aimed: GuessFactor 0. */
    double bearing;
    /** The signed turn from there to GuessFactor +1. */
    double onward;
    /** The surfer as the enemy saw it when aiming, each part scaled to about 0..1. */
    float[] features;
    /** Summed over GuessFactors from -1 up. */
    final float[] dangerBelow = new float[BINS + 1];

    double radiusAt(int tick) {
        return speed * (tick - fireTick);
    }

    double guessFactor(double heading) {
        return Angles.turnBetween(bearing, heading) / onward;
    }

    /** The estimated chance that the bullet is between two GuessFactors. */
    double danger(double low, double high) {
        return below(high) - below(low);
    }

    private double below(double guessFactor) {
        double place = (Numbers.clamp(guessFactor, -1, 1) + 1) / 2 * BINS;
        int bin = Math.min((int) place, BINS - 1);
        return dangerBelow[bin] + (dangerBelow[bin + 1] - dangerBelow[bin]) * (place - bin);
    }
}
