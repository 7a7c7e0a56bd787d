package myrobot;

import dev.robocode.tankroyale.botapi.Bot;
import dev.robocode.tankroyale.botapi.BotState;
import dev.robocode.tankroyale.botapi.BulletState;
import dev.robocode.tankroyale.botapi.events.BotDeathEvent;
import dev.robocode.tankroyale.botapi.events.BotEvent;
import dev.robocode.tankroyale.botapi.events.BulletHitBotEvent;
import dev.robocode.tankroyale.botapi.events.BulletHitBulletEvent;
import dev.robocode.tankroyale.botapi.events.GameStartedEvent;
import dev.robocode.tankroyale.botapi.events.HitBotEvent;
import dev.robocode.tankroyale.botapi.events.HitByBulletEvent;
import dev.robocode.tankroyale.botapi.events.HitWallEvent;
import dev.robocode.tankroyale.botapi.events.ScannedBotEvent;
import dev.robocode.tankroyale.botapi.events.SkippedTurnEvent;
import dev.robocode.tankroyale.botapi.events.TickEvent;
import java.util.SplittableRandom;

/**
 * Made with Tanklab. This class only translates between Tank Royale and Controller, which decides.
 * The game's angles are degrees, and every other class's are radians.
 */
public class MyRobot extends Bot {
    private final OwnTurn gunTurn = new OwnTurn();
    private final OwnTurn radarTurn = new OwnTurn();
    /** Null until a game's first tick. The game's start is announced on another thread. */
    private volatile Controller controller;
    private Roster roster;
    private int round;
    private int firstTick;
    private int nextTick;

    public static void main(String[] args) {
        WarmUp.run(new Battlefield(Game.TANK_ROYALE, 800, 600, 2, Physics.USUAL_COOLING_RATE));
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
        seen.self = ownState(tick.getBotState());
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
        Battlefield field = new Battlefield(
                Game.TANK_ROYALE, getArenaWidth(), getArenaHeight(), bots, getGunCoolingRate());
        controller = new Controller(field, new SplittableRandom());
        roster = new Roster(field);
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
        System.out.print(controller.report());
    }

    private static OwnState ownState(BotState state) {
        OwnState self = new OwnState(
                motionOf(state.getX(), state.getY(), state.getDirection(), state.getSpeed()));
        self.gunHeading = Angles.fromDegrees(state.getGunDirection());
        self.radarHeading = Angles.fromDegrees(state.getRadarDirection());
        self.gunHeat = state.getGunHeat();
        self.energy = state.getEnergy();
        return self;
    }

    private void note(BotEvent event, Observation seen) {
        if (event instanceof ScannedBotEvent) {
            ScannedBotEvent scan = (ScannedBotEvent) event;
            Motion motion =
                    motionOf(scan.getX(), scan.getY(), scan.getDirection(), scan.getSpeed());
            int enemy = numberOf(scan.getScannedBotId());
            if (enemy > 0) seen.scans.add(new Scan(enemy, motion, scan.getEnergy()));
        } else if (event instanceof BulletHitBotEvent) {
            BulletHitBotEvent hit = (BulletHitBotEvent) event;
            noteBullet(BulletEvent.Kind.HIT_ENEMY, hit.getVictimId(), hit.getBullet(), seen);
        } else if (event instanceof HitByBulletEvent) {
            BulletState bullet = ((HitByBulletEvent) event).getBullet();
            noteBullet(BulletEvent.Kind.HIT_BY_ENEMY, bullet.getOwnerId(), bullet, seen);
        } else if (event instanceof BulletHitBulletEvent) {
            BulletState bullet = ((BulletHitBulletEvent) event).getHitBullet();
            noteBullet(BulletEvent.Kind.HIT_BULLET, bullet.getOwnerId(), bullet, seen);
        } else if (event instanceof HitBotEvent) {
            seen.self.rammed |= ((HitBotEvent) event).isRammed();
            seen.collisions.add(numberOf(((HitBotEvent) event).getVictimId()));
        } else if (event instanceof HitWallEvent) {
            seen.self.hitWall = true;
        } else if (event instanceof BotDeathEvent) {
            int enemy = numberOf(((BotDeathEvent) event).getVictimId());
            if (enemy > 0) seen.deaths.add(enemy);
        }
    }

    private void noteBullet(BulletEvent.Kind kind, int id, BulletState bullet, Observation seen) {
        int enemy = numberOf(id);
        Vec2 position = new Vec2(bullet.getX(), bullet.getY());
        double heading = Angles.fromDegrees(bullet.getDirection());
        BulletEvent event = new BulletEvent(kind, enemy, position, heading, bullet.getPower());
        if (enemy > 0) seen.bulletEvents.add(event);
    }

    /** Negative for a bot that is no enemy. */
    private int numberOf(int id) {
        return id == getMyId() || isTeammate(id) ? -1 : roster.numberOf(id);
    }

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
