package myrobot;

/** Fires at where the enemy is. */
final class HeadOnGun implements Gun {
    @Override
    public double offset(Situation now) {
        return 0;
    }
}
