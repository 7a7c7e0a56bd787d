package myrobot;

/** Circles the enemy at its preferred distance, and reverses at random. */
final class OrbitMovement extends RandomMovement {
    private Circling circling;

    @Override
    public void startRound() {
        super.startRound();
        circling = new Circling();
    }

    @Override
    public Intent decide(MovementContext context) {
        if (context.enemy == null) return super.decide(context);
        if (context.random.nextDouble() < Settings.REVERSAL_CHANCE) circling.side = -circling.side;
        return circling.circleEnemy(context);
    }
}
