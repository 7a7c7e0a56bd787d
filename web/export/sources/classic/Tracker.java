package myrobot;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Follows one enemy, and the waves on their way to it. Each wave that passes it is a lesson. */
class Tracker {
    /** An enemy that is out of sight for more ticks than this has to be found afresh. */
    private static final int LONGEST_GAP = 10;

    final Clustering clustering = new Clustering();
    /** Null while the enemy is lost. */
    Sighting latest;
    private final List<Wave> waves = new ArrayList<>();
    private long battleTime; // @if clock
    private long lastShot = Integer.MIN_VALUE; // @if virtuality everyTick

    void loseTrack() {
        latest = null;
        waves.clear();
    }

    void see(Scan scan, Point2D us) {
        if (latest != null && scan.time - latest.time > LONGEST_GAP) loseTrack();
        long gap = latest == null ? 1 : scan.time - latest.time;
        latest = new Sighting(scan, latest, us);
        // @if clock
        battleTime += gap;
        latest.battleTime = battleTime;
        // @end

        for (Iterator<Wave> flying = waves.iterator(); flying.hasNext(); ) {
            Wave wave = flying.next();
            if (!wave.broken && wave.reaches(scan.position, scan.time)) {
                if (gap > 1 && wave.reaches(scan.position, scan.time - 1)) {
                    flying.remove(); // It broke while the enemy was unseen, so it teaches nothing.
                    continue;
                }
                wave.broken = true;
                wave.breakOffset = wave.offsetOf(scan.position);
                wave.breakTime = battleTime; // @if decays
            }
            if (wave.broken && wave.hasPassed(scan.position, scan.time)) {
                clustering.learn(wave);
                flying.remove();
            }
        }
    }

    // @if virtuality everyTick
    void launch(Wave wave, boolean hasBullet, long ticksToCool) {
        if (hasBullet) lastShot = battleTime;
        else wave.virtuality = Math.max(1, Math.min(battleTime - lastShot, ticksToCool));
    // @else
    //: void launch(Wave wave) {
    // @end
        waves.add(wave);
    }
}
