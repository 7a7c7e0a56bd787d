package myrobot;

/** Fires at where the enemy is. */
final class HeadOnAim implements Aim {
    @Override
    public double offset(Situation now, RecordLog log) {
        return 0;
    }
}
