package myrobot;

/** The duel so far, as far as one bot can tell. */
final class DuelStats implements Gunner.Watcher {
    /** How well one bot shoots, apart from the distance and the speed of its bullets. */
    static final class Accuracy {
        // It starts as if a few shots had hit as often as random aim does.
        private double hits = Tuning.POWER_FIRST_HITS;
        private double randomHits = Tuning.POWER_FIRST_HITS;

        double hitRate(double power, double range) {
            return Math.min(
                    Tuning.POWER_BEST_HIT_RATE, randomHitChance(power, range) * hits / randomHits);
        }

        private void addShot(double power, double range) {
            hits *= Tuning.POWER_SHOTS_KEPT;
            randomHits = randomHits * Tuning.POWER_SHOTS_KEPT + randomHitChance(power, range);
        }

        /** The chance of a hit, aimed at random within reach. */
        private static double randomHitChance(double power, double range) {
            double widest = Combat.maxEscapeAngle(Combat.bulletSpeed(power));
            double reach = Math.max(range, Physics.HALF_BOT) * widest;
            return Math.min(1, Tuning.POWER_RANDOM_WIDTH * Physics.HALF_BOT / reach);
        }
    }

    Accuracy own;
    Accuracy enemy;
    double enemyPower;
    double enemyEnergy;
    double range;
    // Over the whole battle.
    double dealt;
    double taken;
    int rounds;
    int wins;

    private final Battlefield field;
    private ShotDetector shots;
    private int enemiesAlive;

    DuelStats(Battlefield field) {
        this.field = field;
        forget();
    }

    @Override
    public void forget() {
        own = new Accuracy();
        enemy = new Accuracy();
        enemyPower = Tuning.WAVE_FIRST_POWER;
        enemyEnergy = Combat.START_ENERGY;
        range = Tuning.POWER_FIRST_RANGE;
        dealt = 0;
        taken = 0;
        rounds = 0;
        wins = 0;
    }

    @Override
    public void startRound() {
        shots = new ShotDetector();
        enemiesAlive = 0;
    }

    @Override
    public void observe(Observation seen, Scan target) {
        if (seen.roundTick == 1) rounds++;
        wins += Math.max(0, enemiesAlive - seen.enemiesAlive);
        enemiesAlive = seen.enemiesAlive;
        Scan scan = seen.ifFresh(target);
        if (scan != null) {
            enemyEnergy = scan.energy;
            range = seen.self.motion.position.distanceTo(scan.motion.position);
        }
        ShotDetector.Shot shot = shots.observe(field, seen, target);
        if (shot != null) {
            enemyPower = shot.power;
            enemy.addShot(shot.power, range);
        }
        for (BulletEvent event : seen.bulletEvents) {
            if (event.kind == BulletEvent.Kind.HIT_ENEMY) {
                own.hits++;
                dealt += Combat.bulletDamage(event.power);
            } else if (event.kind == BulletEvent.Kind.HIT_BY_ENEMY) {
                enemy.hits++;
                taken += Combat.bulletDamage(event.power);
            }
        }
    }

    @Override
    public void addOwnShot(double power) {
        own.addShot(power, range);
    }

    /** That power, or less if less would kill. */
    double enoughToKill(double power) {
        double toKill = Combat.powerToKill(enemyEnergy);
        return Math.max(Physics.MIN_FIRE_POWER, Math.min(power, toKill + 0.01));
    }
}
