package myrobot;

import java.util.HashMap;
import java.util.Map;

/** The champion keeps clear of the crowd while more than one enemy lives, and then surfs. */
final class MeleeAndDuelMovement implements Movement {
    private final MeleeMover melee = new MeleeMover();
    /** A melee may end in a duel with any enemy, so it keeps a surfer for each one's gun. */
    private final Map<Integer, ChampionMovement> surfers = new HashMap<>();
    private ChampionMovement surfer = new ChampionMovement();
    private boolean inMelee;

    @Override
    public void startRound() {
        melee.startRound();
        surfer.startRound();
    }

    @Override
    public void observe(MovementContext context, Observation seen) {
        inMelee = seen.enemiesAlive > 1;
        if (inMelee) {
            melee.observe(context, seen);
            return;
        }
        if (context.radar.target != null) face(context.radar.target.bot);
        surfer.observe(context, seen);
    }

    @Override
    public Intent decide(MovementContext context) {
        // The surfer is also the one that looks for an enemy.
        return inMelee && context.enemy != null ? melee.decide(context) : surfer.decide(context);
    }

    @Override
    public void interrupt(Interruption cause) {
        melee.giveUpDestination();
        surfer.interrupt(cause);
    }

    // With ShadowCaster
    WavesToShadow wavesToShadow(int tick) {
        return surfer.wavesToShadow(tick);
    }

    // End
    private void face(int enemy) {
        if (surfers.isEmpty()) surfers.put(enemy, surfer);
        if (surfers.get(enemy) == surfer) return;
        surfer = surfers.computeIfAbsent(enemy, it -> new ChampionMovement());
        surfer.startRound();
    }
}
