package myrobot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;

/** Sends waves at the enemies that it tracks, and logs where each wave found them. */
final class GunWaves extends Trackers {
    /** As a bullet leaves, each of these is given its wave and its heading. */
    final List<ObjDoubleConsumer<FlyingWave>> whenFired = new ArrayList<>();

    /** If not, only real shots send a wave. */
    private final boolean everyTick;
    private final List<FlyingWave> inAir = new ArrayList<>();
    private final Map<Integer, RecordLog> logs = new HashMap<>();
    /** The enemy as it was known when the coming wave was aimed, or null. */
    private Sighting marked;
    private RecordLog markedLog;
    private int lastShotTick = -1;

    GunWaves(Battlefield field, boolean everyTick) {
        super(field);
        this.everyTick = everyTick;
    }

    /** The target's log, as it stood when the shot was aimed. */
    RecordLog log() {
        return markedLog;
    }

    @Override
    void see(Scan scan, Vec2 ownPosition) {
        Sighting before = lastOf(scan.bot);
        boolean seenLastTick = before != null && before.tick == scan.tick - 1;
        super.see(scan, ownPosition);
        for (int index = inAir.size() - 1; index >= 0; index--) {
            FlyingWave flying = inAir.get(index);
            if (flying.log.enemy == scan.bot && flying.advance(lastOf(scan.bot), seenLastTick)) {
                inAir.set(index, inAir.get(inAir.size() - 1));
                inAir.remove(inAir.size() - 1);
            }
        }
    }

    @Override
    void lose(int bot) {
        super.lose(bot);
        inAir.removeIf(flying -> flying.log.enemy == bot);
        if (marked != null && markedLog.enemy == bot) marked = null;
    }

    @Override
    void mark(int bot) {
        marked = lastOf(bot);
        logs.computeIfAbsent(bot, it -> new RecordLog(field, bot, trackerOf(bot).track));
        markedLog = new RecordLog(logs.get(bot));
    }

    @Override
    void launch(Observation seen, double firePower, double nextPower) {
        boolean real = firePower > 0;
        if (real) lastShotTick = seen.tick;
        if (marked == null || marked.tick != seen.tick - 1 || !(real || everyTick)) return;
        Vec2 origin = seen.self.motion.position;
        Situation now = real ? new Situation(field, marked, origin, firePower, 0)
                             : new Situation(field, marked, origin, nextPower, virtuality(seen));
        FlyingWave flying = new FlyingWave(now, logs.get(markedLog.enemy));
        inAir.add(flying);
        if (real) whenFired.forEach(listener -> listener.accept(flying, seen.self.gunHeading));
    }

    /** Ticks to the nearest real shot. */
    private int virtuality(Observation seen) {
        int untilCool = (int) Math.floor(seen.self.gunHeat / field.gunCoolingRate + 0.5);
        int sinceShot = lastShotTick < 0 ? untilCool : seen.tick - lastShotTick;
        return Math.max(1, Math.min(sinceShot, untilCool));
    }
}
