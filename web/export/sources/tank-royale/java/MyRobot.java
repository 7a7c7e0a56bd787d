import dev.robocode.tankroyale.botapi.Bot;
import dev.robocode.tankroyale.botapi.events.BotEvent;
import dev.robocode.tankroyale.botapi.events.GameStartedEvent;
import dev.robocode.tankroyale.botapi.events.HitBotEvent;
import dev.robocode.tankroyale.botapi.events.ScannedBotEvent;
import dev.robocode.tankroyale.botapi.events.TickEvent;

/** Made with Tanklab. Angles are degrees: 0 is east, and a left turn is positive. */
public class MyRobot extends Bot {
    private static final double HALF_BOT = 18;
    private static final double FASTEST_RADAR_TURN = 45;

    private final OwnTurn gunTurn = new OwnTurn();
    private final OwnTurn radarTurn = new OwnTurn();
    private volatile int round;
    private Movement movement;
    private Gun gun;

    public static void main(String[] args) {
        new MyRobot().start();
    }

    @Override
    public void onGameStarted(GameStartedEvent event) {
        round = 0;
    }

    @Override
    public void run() {
        // Your own code goes here. The bot drives on, whatever this waits for.
    }

    @Override
    public void onTick(TickEvent tick) {
        if (tick.getRoundNumber() != round) startRound(tick.getRoundNumber());
        for (BotEvent event : tick.getEvents()) {
            if (event instanceof HitBotEvent) {
                movement.backAwayFrom(((HitBotEvent) event).getX(), ((HitBotEvent) event).getY());
            }
        }
        ScannedBotEvent enemy = nearestScanned(tick);
        movement.move(enemy);
        if (gunTurn.isOver(getGunTurnRemaining())) gun.aimAndFire(enemy);
        if (radarTurn.isOver(getRadarTurnRemaining())) lockRadar(enemy);
    }

    private void startRound(int number) {
        round = number;
        setAdjustGunForBodyTurn(true);
        setAdjustRadarForBodyTurn(true);
        setAdjustRadarForGunTurn(true);
        movement = new Movement(this);
        gun = new Gun(this);
    }

    /** Null if the radar passed no enemy. */
    private ScannedBotEvent nearestScanned(TickEvent tick) {
        ScannedBotEvent nearest = null;
        for (BotEvent event : tick.getEvents()) {
            if (!(event instanceof ScannedBotEvent)) continue;
            ScannedBotEvent scan = (ScannedBotEvent) event;
            if (isTeammate(scan.getScannedBotId())) continue;
            if (nearest == null || rangeOf(scan) < rangeOf(nearest)) nearest = scan;
        }
        return nearest;
    }

    private void lockRadar(ScannedBotEvent enemy) {
        if (enemy == null) {
            setRadarTurnRate(FASTEST_RADAR_TURN);
            return;
        }
        // Passing the enemy by more than it can move keeps it in the beam.
        double turn = radarBearingTo(enemy.getX(), enemy.getY());
        double beyond = Math.toDegrees(Math.atan2(HALF_BOT, rangeOf(enemy)));
        setRadarTurnRate(turn + Math.copySign(beyond, turn));
    }

    private double rangeOf(ScannedBotEvent scan) {
        return distanceTo(scan.getX(), scan.getY());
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
}
