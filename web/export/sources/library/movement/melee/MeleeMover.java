package myrobot;

import java.util.ArrayList;
import java.util.List;

/**
 * The champion's movement among several enemies. On each tick it plays out the drive to each of a
 * ring of points, and takes the one with the least risk from the crowd and from the waves.
 */
final class MeleeMover {
    private static final int RING_DIRECTIONS = 16;
    /** In ticks. */
    private static final int LONGEST_DRIVE = 32;
    private static final double GOLDEN_RATIO = 1.618033988749895;

    private static final class Option {
        Vec2 destination;
        Drive firstOrder;
        double crowding;
        /** The damage that it expects from the waves, less for those far off. */
        double fire;
    }

    private final Crossfire crossfire = new Crossfire();
    /** Null if it has none. */
    private Vec2 destination;

    void startRound() {
        crossfire.startRound();
        giveUpDestination();
    }

    void giveUpDestination() {
        destination = null;
    }

    void observe(MovementContext context, Observation seen) {
        crossfire.observe(context, seen);
    }

    /** There must be an enemy. */
    Intent decide(MovementContext context) {
        Crowding crowding = new Crowding(context);
        List<Option> options = new ArrayList<>();
        for (Vec2 point : destinations(context)) options.add(weigh(context, crowding, point));
        Option best = bestOf(options);
        destination = best.destination;
        Intent intent = Intent.holdLine(context.motion, best.firstOrder.speed);
        intent.travel += best.firstOrder.turn;
        intent.destination = destination;
        intent.toldToStay = true; // To keep to one corner is not to be stuck.
        return intent;
    }

    /** Each risk is measured against its size here and now, so that neither drowns the other. */
    private Option bestOf(List<Option> options) {
        double leastCrowding = Double.POSITIVE_INFINITY;
        double allFire = 0;
        for (Option option : options) {
            leastCrowding = Math.min(leastCrowding, option.crowding);
            allFire += option.fire;
        }
        double usualFire = allFire / options.size() + Tuning.MELEE_CALM_FIRE;
        Option best = options.get(0);
        double least = Double.POSITIVE_INFINITY;
        for (Option option : options) {
            boolean kept = destination != null && destination.isAt(option.destination);
            double cost = option.crowding / leastCrowding
                    + Tuning.MELEE_FIRE_WEIGHT * option.fire / usualFire
                    - (kept ? Tuning.MELEE_PERSISTENCE : 0);
            if (cost < least) {
                least = cost;
                best = option;
            }
        }
        return best;
    }

    private List<Vec2> destinations(MovementContext context) {
        Vec2 here = context.position;
        Motion motion = context.motion;
        List<Vec2> points = new ArrayList<>();
        double rolls = Math.copySign(Game.brakingDistance(motion.speed), motion.speed);
        points.add(here.project(motion.heading, rolls));

        Rect room = context.field.arena.inset(Physics.HALF_BOT + Tuning.MELEE_WALL_GAP);
        double least = Tuning.MELEE_LEAST_REACH;
        double free = Tuning.MELEE_REACH_SHARE * here.distanceTo(context.enemy);
        double reach = Math.min(Tuning.MELEE_REACH, Math.max(free, 2 * least));
        double stretch = varied(context.tick, GOLDEN_RATIO);
        Vec2 notch = Trigonometry.direction(Angles.FULL_TURN * (0.5 / RING_DIRECTIONS));
        Vec2 way = Trigonometry.direction(Angles.FULL_TURN * varied(context.tick, Math.sqrt(2)));
        for (int index = 0; index < 2 * RING_DIRECTIONS; index++) {
            // Near and far points take turns.
            double share = (index % 2 + stretch) / 2;
            points.add(room.clamp(here.plus(way.times(least + (reach - least) * share))));
            way = UnitSteps.rotate(way, notch);
        }
        if (destination != null && here.distanceTo(destination) > Tuning.MELEE_ARRIVAL) {
            points.add(destination);
        }
        return points;
    }

    /** From 0 up to 1, and spread evenly over any run of ticks. So each tick tries new points. */
    private static double varied(int tick, double irrational) {
        double turns = tick * irrational;
        return turns - Math.floor(turns);
    }

    private Option weigh(MovementContext context, Crowding crowding, Vec2 point) {
        List<Pose> path = playOut(context, point);
        Vec2 here = context.position;
        Vec2 end = path.get(path.size() - 1).position;
        Vec2 way =
                here.distanceTo(end) < Physics.HALF_BOT ? Vec2.ZERO : UnitSteps.towards(here, end);
        Option option = new Option();
        option.destination = point;
        option.firstOrder = path.get(1).drive;
        // The middle keeps it from driving through an enemy to a good place beyond.
        Vec2 middle = path.get(path.size() / 2).position;
        option.crowding = crowding.at(end, way) + Tuning.MELEE_MIDWAY * crowding.at(middle, way);
        for (MeleeWave wave : crossfire.waves) {
            double gap = wave.gapTo(here, context.tick);
            if (gap < -Physics.HALF_BOT) continue;
            double wait = gap / wave.speed / Tuning.MELEE_HALF_WAIT;
            double stake = Combat.bulletDamage(wave.power) / (1 + wait * wait);
            option.fire += stake * wave.chanceAt(meeting(wave, gap, path));
        }
        return option;
    }

    /** The bot on each tick from this one on, until it stops there. */
    private static List<Pose> playOut(MovementContext context, Vec2 point) {
        PathPredictor predictor = new PathPredictor(context.field);
        Pose pose = new Pose();
        pose.tick = context.tick;
        pose.position = context.position;
        pose.facing = Trigonometry.direction(context.motion.heading);
        pose.speed = context.motion.speed;
        List<Pose> path = new ArrayList<>(LONGEST_DRIVE + 1);
        path.add(pose);
        for (boolean moves = true; moves && path.size() <= LONGEST_DRIVE;) {
            Vec2 way = point.minus(pose.position);
            Drive order = orderFor(pose, way);
            pose = predictor.drive(pose, order.speed, order.turn);
            pose.tick = context.tick + path.size();
            path.add(pose);
            moves = way.length() > 3 || Math.abs(pose.speed) > 2;
        }
        return path;
    }

    /** `way` leads from that pose to its destination. */
    private static Drive orderFor(Pose pose, Vec2 way) {
        double units = way.length();
        double ahead = pose.facing.dot(way);
        double gear = ahead < 0 ? -1 : 1;
        // A Tank Royale bot stops dead, which is quicker than ordering it into reverse.
        if (units <= 1 || (!Game.IS_CLASSIC && pose.speed * gear < 0)) return Drive.STOP;
        // It slows for a sharp turn, and for its stop.
        double cosine = Math.abs(ahead) / units;
        double speed =
                Math.min(Tuning.MELEE_CORNERING * cosine, GoTo.arrivalSpeed(Math.abs(ahead)));
        double turn = gear * pose.facing.cross(way) / units;
        return new Drive(gear * Math.min(speed, Settings.MAX_SPEED), turn);
    }

    /** Where the path meets a wave that is now `gap` units away. */
    private static Vec2 meeting(MeleeWave wave, double gap, List<Pose> path) {
        // They cannot meet sooner than this.
        int soonest = (int) Math.max(1, gap / (wave.speed + Physics.TOP_SPEED));
        for (int at = soonest; at < path.size(); at++) {
            Pose pose = path.get(at);
            double reach = wave.radius(pose.tick) + Physics.HALF_BOT;
            if (pose.position.minus(wave.origin).squaredLength() <= reach * reach) {
                return pose.position;
            }
        }
        return path.get(path.size() - 1).position;
    }
}
