package myrobot;

import java.util.ArrayList;
import java.util.List;

/** Learns how one enemy drives in a melee, from scans that are several ticks apart. */
final class MeleeTracker {
    /** After a longer gap between scans, its drive starts again. */
    private static final int LONGEST_GAP = 2 * Contacts.TICKS_A_SWEEP;
    /** What follows the newest few scans is not known yet. */
    private static final int TOO_NEW = 8;
    private static final double NOISE = 0.01;

    private final Rect floor;
    private final ScanLog log;
    /** Null until it is scanned in this round. */
    private Scan last;
    private boolean backing;
    private int reversalTick;
    private int brakingTick;

    MeleeTracker(Battlefield field) {
        floor = field.floor;
        log = new ScanLog(field.bots);
    }

    void startRound() {
        last = null;
        log.freeOldScans();
    }

    /** Whether it has seen the enemy lately enough to guess. */
    boolean isFresh(int tick) {
        return last != null && tick - last.tick <= LONGEST_GAP;
    }

    void see(Scan scan, Vec2 ownPosition, Contacts contacts) {
        Motion motion = scan.motion;
        ScanLog.Entry now = new ScanLog.Entry();
        now.tick = scan.tick;
        now.follows = isFresh(scan.tick);
        if (!now.follows) {
            last = scan;
            backing = false;
            reversalTick = scan.tick;
            brakingTick = scan.tick;
        }
        int ticks = Math.max(1, scan.tick - last.tick);
        double speed = Math.abs(motion.speed);
        if (speed > NOISE && (motion.speed < 0) != backing) {
            backing = !backing;
            reversalTick = scan.tick - Math.min(ticks, (int) speed);
        }
        double gain = (motion.speed - last.motion.speed) * (backing ? -1 : 1) / ticks;
        if (gain < -NOISE) brakingTick = scan.tick;
        double turned = Angles.turnBetween(last.motion.heading, motion.heading);

        now.position = motion.position;
        now.course = Trigonometry.direction(motion.heading).times(backing ? -1 : 1);
        Vec2 nearest = nearestTo(scan, ownPosition, contacts);
        Vec2 away = UnitSteps.towards(nearest, now.position);
        now.clockwise = away.cross(now.course) < 0;
        double side = now.clockwise ? -1 : 1;
        Vec2 outside = new Vec2(now.course.y * side, -now.course.x * side);
        double[] features = {
                Tuning.MELEE_BY_SPEED * speed / Physics.TOP_SPEED,
                Tuning.MELEE_BY_ACCELERATION * gain / 2,
                Tuning.MELEE_BY_TURN * (Angles.toDegrees(turned) / ticks) * side / 10,
                Tuning.MELEE_BY_RETREAT * away.dot(now.course),
                Tuning.MELEE_BY_NEAREST * Math.min(nearest.distanceTo(now.position), 600) / 600,
                Tuning.MELEE_BY_ROOM_AHEAD * room(now.position, now.course),
                Tuning.MELEE_BY_ROOM_BEHIND * room(now.position, now.course.times(-1)),
                Tuning.MELEE_BY_ROOM_BESIDE * room(now.position, outside),
                Tuning.MELEE_BY_REVERSAL * lately(scan.tick - reversalTick),
                Tuning.MELEE_BY_BRAKING * lately(scan.tick - brakingTick),
                Tuning.MELEE_BY_PACE * pace(now, 20) / Physics.TOP_SPEED,
                Tuning.MELEE_BY_ENEMIES / (contacts.all().size() + 1),
        };
        for (int at = 0; at < features.length; at++) now.features[at] = (float) features[at];
        log.add(now);
        last = scan;
    }

    /**
     * Plays forward what the enemy did after the `k` scans that are most like the newest, until it
     * meets a bullet that leaves on the tick after `tick`.
     */
    List<MeleeVote> guesses(Vec2 origin, int tick, double bulletSpeed, int k) {
        List<MeleeVote> guesses = new ArrayList<>();
        // With nothing learned, it aims head-on.
        guesses.add(new MeleeVote(last.motion.position, 0.01));
        int known = log.scans.size() - TOO_NEW;
        if (k > 0 && known > 0) {
            Query.Neighbor[] found = log.nearest(Math.min(k, 1 + known / 4), known);
            for (Query.Neighbor neighbor : found) {
                Vec2 met = replay(neighbor.id, origin, tick, bulletSpeed);
                if (met == null) continue;
                double unlike = neighbor.distance / (found[found.length - 1].distance + 1e-9);
                guesses.add(new MeleeVote(met, 1 - Tuning.MELEE_FAR_NEIGHBOR * unlike * unlike));
            }
        }
        double total = 0;
        for (MeleeVote guess : guesses) total += guess.weight;
        for (MeleeVote guess : guesses) guess.weight /= total;
        return guesses;
    }

    /** Null if that drive ends too soon, or would now lead through a wall. */
    private Vec2 replay(int first, Vec2 origin, int tick, double bulletSpeed) {
        ScanLog.Entry now = log.newest();
        ScanLog.Entry then = log.scans.get(first);
        double mirror = then.clockwise == now.clockwise ? 1 : -1;
        int flight = now.tick - tick - 1;
        Vec2 place = now.position;
        double gap = origin.distanceTo(place) - bulletSpeed * flight;
        for (int id = first + 1; id < log.scans.size() && log.scans.get(id).follows; id++) {
            ScanLog.Entry later = log.scans.get(id);
            Vec2 moved = later.position.minus(then.position);
            Vec2 along = new Vec2(then.course.dot(moved), then.course.cross(moved) * mirror);
            Vec2 next = now.position.plus(UnitSteps.rotate(along, now.course));
            double nextGap =
                    origin.distanceTo(next) - bulletSpeed * (flight + later.tick - then.tick);
            if (nextGap <= 0) {
                Vec2 met = place.plus(next.minus(place).times(gap / (gap - nextGap)));
                return floor.clearance(met) < -Tuning.MELEE_WALL_SLACK ? null : floor.clamp(met);
            }
            place = next;
            gap = nextGap;
        }
        return null;
    }

    /** Units a tick, as the crow flies, over about that many ticks up to this scan. */
    private double pace(ScanLog.Entry now, int ticks) {
        ScanLog.Entry then = now;
        int id = log.scans.size();
        while (then.follows && now.tick - then.tick < ticks) then = log.scans.get(--id);
        return then.position.distanceTo(now.position) / Math.max(1, now.tick - then.tick);
    }

    /** The way to the edge of the floor along that unit step, as a share of 200 units. */
    private double room(Vec2 place, Vec2 way) {
        double across = way.x > 0 ? floor.high.x - place.x : place.x - floor.low.x;
        double along = way.y > 0 ? floor.high.y - place.y : place.y - floor.low.y;
        double room = Math.min(across / (Math.abs(way.x) + 1e-9), along / (Math.abs(way.y) + 1e-9));
        return Numbers.clamp(room, 0, 200) / 200;
    }

    private static double lately(int ticksAgo) {
        return 1 / (1 + ticksAgo / 15.0);
    }

    /** The bot nearest to that enemy, ours included. It is the one that it most likely heeds. */
    private static Vec2 nearestTo(Scan scan, Vec2 ownPosition, Contacts contacts) {
        Vec2 place = scan.motion.position;
        Vec2 nearest = ownPosition;
        for (Scan other : contacts.all()) {
            double gap = other.motion.position.minus(place).squaredLength();
            if (other.bot != scan.bot && gap < nearest.minus(place).squaredLength()) {
                nearest = other.motion.position;
            }
        }
        return nearest;
    }
}
