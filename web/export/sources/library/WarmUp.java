package myrobot;

/**
 * Java is slow the first time that it runs anything, and a slow turn is skipped. So before the
 * battle, a controller that is then thrown away fights an imaginary enemy. Java compiles only the
 * cases that it has met, and starts again at a new one, so that enemy does a little of everything.
 */
final class WarmUp {
    /** Robocode waits for a robot to start for as long as 300 turns may take. */
    private static final long MOST_NANOSECONDS = 400_000_000;
    private static final int MOST_TICKS = 3000;
    private static final int TICKS_A_SHOT = 11;
    private static final double POWER = 0.2;

    static void run(Battlefield field) {
        long start = System.nanoTime();
        Controller controller = Settings.controller(field, 0);
        controller.startRound();
        OwnState self = new OwnState();
        self.motion = new Motion(field.floor.low.plus(new Vec2(20, 20)), 0, 0);
        Motion enemy = new Motion(field.floor.high, 0, 0);
        for (int tick = 0; tick < MOST_TICKS; tick++) {
            self.energy = Combat.START_ENERGY;
            Observation seen = observation(tick, self, enemy);
            // A battle that starts as a melee needs that part first.
            if (field.bots > 2 && tick % 200 < 150) addSecondEnemy(seen, field);
            controller.observe(seen);
            self = after(self, controller.decide(seen), field);
            // With Shield
            // The surfer needs most of the time.
            if (tick == 100) controller.shield.interrupt();
            // End
            boolean rams = tick % 500 >= 100 && tick % 500 < 160;
            enemy = rams ? rammerAfter(enemy, self.motion.position)
                         : enemyAfter(enemy, tick, field);
            if (System.nanoTime() - start > MOST_NANOSECONDS) return;
        }
    }

    private static Observation observation(int tick, OwnState self, Motion enemy) {
        Observation seen = new Observation();
        seen.tick = tick;
        seen.roundTick = tick;
        seen.self = self;
        seen.enemiesAlive = 1;
        seen.scans.add(
                new Scan(1, tick, enemy, Combat.START_ENERGY - POWER * (tick / TICKS_A_SHOT)));
        // With BulletEvent
        if (tick % 17 == 0) {
            Vec2 place = seen.self.motion.position;
            double heading = enemy.position.bearingTo(place) + (tick % 7 - 3) * 0.01;
            BulletEvent.Kind[] kinds = BulletEvent.Kind.values();
            BulletEvent.Kind kind = kinds[tick % kinds.length];
            seen.bulletEvents.add(new BulletEvent(kind, 1, place, heading, POWER));
        }
        // End
        return seen;
    }

    /** It mirrors the first. */
    private static void addSecondEnemy(Observation seen, Battlefield field) {
        Scan first = seen.scans.get(0);
        Motion motion = first.motion;
        Vec2 position = field.arena.high.minus(motion.position);
        Motion mirrored = new Motion(position, motion.heading, -motion.speed);
        seen.scans.add(new Scan(2, seen.tick, mirrored, first.energy));
        seen.enemiesAlive = 2;
    }

    /** It goes to and fro in wide curves, and along the walls. */
    private static Motion enemyAfter(Motion enemy, int tick, Battlefield field) {
        double speed = tick % 70 < 45 ? 8 : -8;
        Motion moved = Game.predict(enemy, new Drive(speed, tick % 90 < 60 ? 0.04 : -0.02));
        return new Motion(field.floor.clamp(moved.position), moved.heading, moved.speed);
    }

    /** It drives straight at the bot, and stays just short of it. */
    private static Motion rammerAfter(Motion enemy, Vec2 target) {
        double heading = enemy.position.bearingTo(target);
        double step = enemy.position.distanceTo(target) > 60 ? 8 : 0;
        return new Motion(enemy.position.project(heading, step), heading, 8);
    }

    private static OwnState after(OwnState self, Orders orders, Battlefield field) {
        Motion moved = Game.predict(self, orders.drive);
        Vec2 inside = field.floor.clamp(moved.position);
        OwnState next = new OwnState();
        next.motion = new Motion(inside, moved.heading, moved.speed);
        next.gunHeading = self.gunHeading + orders.gunTurn;
        next.radarHeading = self.radarHeading + orders.radarTurn;
        double heat = orders.firePower > 0 ? Combat.heatOfShot(orders.firePower) : self.gunHeat;
        next.gunHeat = Math.max(heat - field.gunCoolingRate, 0);
        return next;
    }
}
