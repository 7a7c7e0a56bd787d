package myrobot;

import java.util.ArrayList;
import java.util.List;

/** An enemy's wave that may carry a bullet. */
final class Threat {
    final EnemyAim aim;
    final Wave wave;
    final float[][] predictions;
    /** What the surfer's body has covered of it so far. */
    final SpanCollector crossed;
    final List<Shadow> shadows = new ArrayList<>();
    /** From the heat of the enemy's gun: no drop has shown yet. */
    boolean foreseen;
    float[] chances;
    /** The chances, less the shadows. */
    WaveDanger danger;
    /** Where each rule would have fired. */
    double[] ruleAims;

    Threat(EnemyAim aim, float[][] predictions, Battlefield field) {
        this.aim = aim;
        this.predictions = predictions;
        wave = aim.wave;
        crossed = new SpanCollector(wave, field);
    }

    double ticksUntil(Pose pose) {
        return (wave.origin.distanceTo(pose.position) - wave.radius(pose.tick)) / wave.speed;
    }
}
