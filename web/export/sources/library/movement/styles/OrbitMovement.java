package myrobot;

import java.util.SplittableRandom;

/** Circles the enemy at its preferred distance, and reverses at random. */
final class OrbitMovement extends RandomMovement {
    private Circling circling;

    @Override
    public void startRound() {
        super.startRound();
        circling = new Circling();
    }

    @Override
    public Intent decide(MovementContext context, SplittableRandom random) {
        if (context.enemy == null) return super.decide(context, random);
        if (random.nextDouble() < Settings.REVERSAL_CHANCE) circling.side = -circling.side;
        return circling.circleEnemy(context);
    }
}
