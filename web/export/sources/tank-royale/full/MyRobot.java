package myrobot;

import dev.robocode.tankroyale.botapi.Bot;
import dev.robocode.tankroyale.botapi.BotState;
import dev.robocode.tankroyale.botapi.events.BotDeathEvent;
import dev.robocode.tankroyale.botapi.events.BotEvent;
import dev.robocode.tankroyale.botapi.events.GameStartedEvent;
import dev.robocode.tankroyale.botapi.events.HitBotEvent;
import dev.robocode.tankroyale.botapi.events.HitWallEvent;
import dev.robocode.tankroyale.botapi.events.ScannedBotEvent;
import dev.robocode.tankroyale.botapi.events.SkippedTurnEvent;
import dev.robocode.tankroyale.botapi.events.TickEvent;
// With BulletEvent
import dev.robocode.tankroyale.botapi.BulletState;
import dev.robocode.tankroyale.botapi.events.BulletHitBotEvent;
import dev.robocode.tankroyale.botapi.events.BulletHitBulletEvent;
import dev.robocode.tankroyale.botapi.events.HitByBulletEvent;
// End

/**
 * Made with Tanklab. This class only translates between Tank Royale and Controller, which decides.
 * The game's angles are degrees, and every other class's are radians.
 */
public class MyRobot extends Bot {
    private final OwnTurn gunTurn = new OwnTurn();
    private final OwnTurn radarTurn = new OwnTurn();
    /** Null until a game's first tick. The game's start is announced on another thread. */
    private volatile Controller controller;
    private int round;
    private int firstTick;
    private int nextTick;

    public static void main(String[] args) {
        // With WarmUp
        WarmUp.run(new Battlefield(800, 600, 2, Combat.USUAL_COOLING_RATE));
        // End
        new MyRobot().start();
    }

    @Override
    public void onGameStarted(GameStartedEvent event) {
        controller = null;
    }

    /**
     * This comes on every turn, even while run() waits in a call such as turnGunLeft(360). Each
     * round has its own thread, which can start before the last has ended.
     */
    @Override
    public synchronized void onTick(TickEvent tick) {
        if (controller == null) startGame(tick.getBotState());
        if (tick.getRoundNumber() != round) startRound(tick.getRoundNumber());

        Observation seen = new Observation();
        seen.roundTick = tick.getTurnNumber();
        seen.tick = firstTick + seen.roundTick;
        noteOwnState(tick.getBotState(), seen);
        for (BotEvent event : tick.getEvents()) note(event, seen);
        nextTick = seen.tick + 1;
        controller.observe(seen);
        carryOut(controller.decide(seen));
    }

    @Override
    public void onSkippedTurn(SkippedTurnEvent event) {
        System.out.println("Skipped turn " + event.getTurnNumber());
    }

    private void startGame(BotState state) {
        int bots = 1 + state.getEnemyCount();
        Battlefield field =
                new Battlefield(getArenaWidth(), getArenaHeight(), bots, getGunCoolingRate());
        controller = Settings.controller(field, Double.doubleToLongBits(Math.random()));
        round = 0;
        nextTick = 0;
    }

    private void startRound(int number) {
        round = number;
        firstTick = nextTick;
        setAdjustGunForBodyTurn(true);
        setAdjustRadarForBodyTurn(true);
        setAdjustRadarForGunTurn(true);
        controller.startRound();
    }

    private static void noteOwnState(BotState state, Observation seen) {
        seen.enemiesAlive = state.getEnemyCount();
        OwnState self = seen.self;
        self.motion = motionOf(state.getX(), state.getY(), state.getDirection(), state.getSpeed());
        self.gunHeading = Angles.fromDegrees(state.getGunDirection());
        self.radarHeading = Angles.fromDegrees(state.getRadarDirection());
        self.gunHeat = state.getGunHeat();
        self.energy = state.getEnergy();
    }

    private void note(BotEvent event, Observation seen) {
        // With BulletEvent
        noteHit(event, seen);
        // End
        if (event instanceof ScannedBotEvent) {
            ScannedBotEvent scan = (ScannedBotEvent) event;
            int id = scan.getScannedBotId();
            Motion motion =
                    motionOf(scan.getX(), scan.getY(), scan.getDirection(), scan.getSpeed());
            if (!isTeammate(id)) seen.scans.add(new Scan(id, seen.tick, motion, scan.getEnergy()));
        } else if (event instanceof HitBotEvent) {
            seen.self.rammed |= ((HitBotEvent) event).isRammed();
        } else if (event instanceof HitWallEvent) {
            seen.self.hitWall = true;
        } else if (event instanceof BotDeathEvent) {
            seen.deaths.add(((BotDeathEvent) event).getVictimId());
        }
    }
    // With BulletEvent

    private void noteHit(BotEvent event, Observation seen) {
        if (event instanceof BulletHitBotEvent) {
            BulletHitBotEvent hit = (BulletHitBotEvent) event;
            noteBullet(BulletEvent.Kind.HIT_ENEMY, hit.getVictimId(), hit.getBullet(), seen);
        } else if (event instanceof HitByBulletEvent) {
            BulletState bullet = ((HitByBulletEvent) event).getBullet();
            noteBullet(BulletEvent.Kind.HIT_BY_ENEMY, bullet.getOwnerId(), bullet, seen);
        } else if (event instanceof BulletHitBulletEvent) {
            BulletState bullet = ((BulletHitBulletEvent) event).getHitBullet();
            noteBullet(BulletEvent.Kind.HIT_BULLET, bullet.getOwnerId(), bullet, seen);
        } else if (event instanceof HitBotEvent) {
            seen.collisions.add(((HitBotEvent) event).getVictimId());
        }
    }

    private void noteBullet(BulletEvent.Kind kind, int id, BulletState bullet, Observation seen) {
        if (id == getMyId() || isTeammate(id)) return;
        Vec2 position = new Vec2(bullet.getX(), bullet.getY());
        double heading = Angles.fromDegrees(bullet.getDirection());
        seen.bulletEvents.add(new BulletEvent(kind, id, position, heading, bullet.getPower()));
    }
    // End

    private void carryOut(Orders orders) {
        setTargetSpeed(orders.drive.speed);
        setTurnRate(Angles.toDegrees(orders.drive.turn));
        if (gunTurn.isOver(getGunTurnRemaining())) setGunTurnRate(Angles.toDegrees(orders.gunTurn));
        if (radarTurn.isOver(getRadarTurnRemaining())) {
            setRadarTurnRate(Angles.toDegrees(orders.radarTurn));
        }
        setFire(orders.firePower);
    }

    /** Lets a turn that you ordered yourself, such as turnGunLeft(360), go first. */
    private static final class OwnTurn {
        private boolean underWay;

        /** It waits for one tick more, without which your call might never return. */
        boolean isOver(double remaining) {
            boolean was = underWay;
            underWay = remaining != 0 && !Double.isInfinite(remaining);
            return !underWay && !was;
        }
    }

    private static Motion motionOf(double x, double y, double direction, double speed) {
        return new Motion(new Vec2(x, y), Angles.fromDegrees(direction), speed);
    }
}
