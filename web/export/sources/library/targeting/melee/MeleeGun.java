package myrobot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The champion's gun among several enemies. It guesses where each will be, and fires along the
 * heading that the most guesses lie on. It keeps its own records, apart from those of a duel.
 */
final class MeleeGun {
    /** Farther enemies are seldom the best shot, and would cost as much to weigh. */
    private static final int MOST_TARGETS = 5;
    /** It searches for this many ticks before a shot, in which the gun can turn to the answer. */
    private static final int TICKS_TO_SWING = 3;

    private final Battlefield field;
    private final Map<Integer, MeleeTracker> enemies = new HashMap<>();
    /** What the gun is turning to fire at, or null. */
    private MeleeVote aimed;
    private double aimedHeading;

    MeleeGun(Battlefield field) {
        this.field = field;
    }

    /** Its records stay. */
    void startRound() {
        for (MeleeTracker enemy : enemies.values()) enemy.startRound();
        aimed = null;
    }

    void observe(Observation seen, Contacts contacts) {
        for (Scan scan : seen.scans) {
            trackerOf(scan).see(scan, seen.self.motion.position, contacts);
        }
    }

    /** Fills in the gun's orders. */
    void decide(Observation seen, Contacts contacts, Vec2 origin, Orders orders) {
        OwnState self = seen.self;
        orders.firePower = aimed != null && isDue(self) ? aimed.power : 0;
        aimed = null;
        List<Scan> targets = targets(contacts, origin, seen.tick);
        if (targets.isEmpty()) return;
        if (orders.firePower == 0 && self.gunHeat <= TICKS_TO_SWING * field.gunCoolingRate) {
            aimed = bestOf(votes(seen, targets, origin), self.gunHeading);
        }
        Vec2 mark = aimed == null ? targets.get(0).motion.position : aimed.position;
        aimedHeading = origin.bearingTo(mark);
        orders.gunTurn = Angles.turnBetween(self.gunHeading, aimedHeading);
    }

    private MeleeTracker trackerOf(Scan scan) {
        return enemies.computeIfAbsent(scan.bot, it -> new MeleeTracker(field));
    }

    private boolean isDue(OwnState self) {
        double tolerance = 0.25 * Physics.HALF_BOT / Math.max(aimed.range, Physics.HALF_BOT);
        return self.gunHeat == 0 && aimed.power <= Trigger.spareEnergy(self)
                && Math.abs(Angles.turnBetween(self.gunHeading, aimedHeading)) <= tolerance;
    }

    /** The enemies worth aiming at, nearest first. */
    private List<Scan> targets(Contacts contacts, Vec2 origin, int tick) {
        List<Scan> targets = new ArrayList<>(contacts.all());
        targets.removeIf(scan -> !trackerOf(scan).isFresh(tick));
        targets.sort(
                Comparator.comparingDouble(it -> it.motion.position.minus(origin).squaredLength()));
        return targets.subList(0, Math.min(targets.size(), MOST_TARGETS));
    }

    private List<MeleeVote> votes(Observation seen, List<Scan> targets, Vec2 origin) {
        List<MeleeVote> votes = new ArrayList<>();
        for (Scan enemy : targets) {
            double range = origin.distanceTo(enemy.motion.position);
            double power = power(range, enemy.energy, seen.self.energy);
            // A near enemy is the greater threat, and a kill earns a bonus.
            double worth = (1 + Tuning.MELEE_KILL_WORTH / (1 + enemy.energy / 16))
                    / (range + Tuning.MELEE_WORTH_RANGE);
            // A disabled bot stays where it is.
            int k = enemy.energy > 0 ? (int) Tuning.MELEE_NEIGHBORS : 0;
            double speed = Combat.bulletSpeed(power);
            for (MeleeVote vote : trackerOf(enemy).guesses(origin, seen.tick, speed, k)) {
                vote.way = UnitSteps.towards(origin, vote.position);
                vote.range = origin.distanceTo(vote.position);
                vote.worth = worth;
                vote.power = power;
                votes.add(vote);
            }
        }
        return votes;
    }

    private static MeleeVote bestOf(List<MeleeVote> votes, double gunHeading) {
        Vec2 gun = Trigonometry.direction(gunHeading);
        MeleeVote best = null;
        double most = -1;
        for (MeleeVote vote : votes) {
            // While the gun swings round, it cannot fire.
            double swing = 1 + Tuning.MELEE_SWING_COST * (1 - gun.dot(vote.way));
            double worth = worthAlong(vote.way, votes) / swing;
            if (worth > most) {
                most = worth;
                best = vote;
            }
        }
        return best;
    }

    /** What a shot along that unit step is worth. */
    private static double worthAlong(Vec2 way, List<MeleeVote> votes) {
        double worth = 0;
        for (MeleeVote vote : votes) {
            double miss = way.cross(vote.way) * vote.range / Tuning.MELEE_VOTE_WIDTH;
            if (miss * miss < 1 && way.dot(vote.way) > 0) {
                worth += vote.weight * vote.worth * (1 - miss * miss);
            }
        }
        return worth;
    }

    /** In a melee, to outlive the others counts for the most. */
    private static double power(double range, double enemyEnergy, double ownEnergy) {
        double beyond = Math.max(0, range - Tuning.MELEE_FULL_POWER_RANGE);
        double byRange = Combat.MAX_FIRE_POWER - beyond / Tuning.MELEE_RANGE_A_POWER;
        // Near an enemy, a hit is likely enough to win its energy back.
        double byEnergy = ownEnergy / Tuning.MELEE_ENERGY_A_POWER
                * Math.max(1, Tuning.MELEE_SURE_RANGE / Math.max(range, Physics.HALF_BOT));
        double wanted = Math.min(Math.max(byRange, Tuning.MELEE_FAR_POWER), byEnergy);
        double toKill = Combat.powerToKill(enemyEnergy) + 0.01;
        return Math.max(Physics.MIN_FIRE_POWER, Math.min(wanted, toKill));
    }
}
