import java.io.File;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import robocode.BattleResults;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RobocodeEngine;
import robocode.control.RobotSpecification;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleCompletedEvent;
import robocode.control.events.RoundEndedEvent;
import robocode.control.events.RoundStartedEvent;
import robocode.control.events.TurnEndedEvent;
import robocode.control.snapshot.BulletState;
import robocode.control.snapshot.IBulletSnapshot;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.RobotState;

/**
 * Plays battles in the real engine, and prints a line of JSON about each. As in the RoboRumble, a
 * duel is at 800 x 600 and a melee at 1000 x 1000.
 */
public class Rivals extends BattleAdaptor {
    private static final class Tally {
        final Set<Integer> shotsInRound = new HashSet<>();
        BattleResults results;
        int shots;
        int hits;
        double power;
        int skippedTurns;
        int wallHits;
        int exceptions;

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "{\"score\":%d,\"wins\":%d,\"shots\":%d,\"hits\":%d,\"power\":%.1f,"
                            + "\"skippedTurns\":%d,\"wallHits\":%d,\"exceptions\":%d}",
                    results.getScore(), results.getFirsts(), shots, hits, power,
                    skippedTurns, wallHits, exceptions);
        }
    }

    private final Tally[] tallies;
    private int ticks;
    private long roundStart;
    private long nanoseconds;

    private Rivals(int robots) {
        tallies = new Tally[robots];
        Arrays.setAll(tallies, robot -> new Tally());
    }

    @Override
    public void onRoundStarted(RoundStartedEvent event) {
        for (Tally tally : tallies) tally.shotsInRound.clear();
        roundStart = System.nanoTime();
    }

    @Override
    public void onRoundEnded(RoundEndedEvent event) {
        nanoseconds += System.nanoTime() - roundStart;
    }

    @Override
    public void onTurnEnded(TurnEndedEvent event) {
        ticks++;
        for (IRobotSnapshot robot : event.getTurnSnapshot().getRobots()) {
            Tally tally = tallies[robot.getRobotIndex()];
            String console = robot.getOutputStreamSnapshot();
            if (console != null) tally.skippedTurns += console.split("skipped turn", -1).length - 1;
            if (console != null && console.matches("(?s).*(Exception|Robot disabled).*")) tally.exceptions++;
            if (robot.getState() == RobotState.HIT_WALL) tally.wallHits++;
        }
        for (IBulletSnapshot bullet : event.getTurnSnapshot().getBullets()) {
            Tally tally = tallies[bullet.getOwnerIndex()];
            if (bullet.getState() == BulletState.HIT_VICTIM && bullet.getFrame() == 0) tally.hits++;
            // A robot's explosion is a bullet too.
            boolean isShot = bullet.getState() != BulletState.EXPLODED;
            if (isShot && tally.shotsInRound.add(bullet.getBulletId())) {
                tally.shots++;
                tally.power += bullet.getPower();
            }
        }
    }

    @Override
    public void onBattleCompleted(BattleCompletedEvent event) {
        for (int robot = 0; robot < tallies.length; robot++) {
            tallies[robot].results = event.getIndexedResults()[robot];
        }
    }

    /** Arguments: Robocode's working directory, the rounds, then `Class,Class` for each battle. */
    public static void main(String[] args) {
        PrintStream out = System.out; // The engine redirects System.out.
        RobocodeEngine.setLogMessagesEnabled(false);
        RobocodeEngine engine = new RobocodeEngine(new File(args[0]));
        int rounds = Integer.parseInt(args[1]);
        for (int at = 2; at < args.length; at++) {
            RobotSpecification[] robots = Arrays.stream(args[at].split(","))
                    .map(name -> find(engine, name))
                    .toArray(RobotSpecification[]::new);
            BattlefieldSpecification arena = robots.length > 2
                    ? new BattlefieldSpecification(1000, 1000)
                    : new BattlefieldSpecification(800, 600);
            Rivals battle = new Rivals(robots.length);
            engine.addBattleListener(battle);
            engine.runBattle(new BattleSpecification(rounds, arena, robots), true);
            engine.removeBattleListener(battle);
            out.printf(
                    Locale.ROOT,
                    "{\"ticks\":%d,\"seconds\":%.3f,\"bots\":%s}%n",
                    battle.ticks, battle.nanoseconds / 1e9, Arrays.toString(battle.tallies));
        }
        System.exit(0);
    }

    private static RobotSpecification find(RobocodeEngine engine, String className) {
        for (RobotSpecification robot : engine.getLocalRepository()) {
            if (robot.getClassName().equals(className)) return robot;
        }
        System.err.println("The engine finds no robot " + className + " in the folder.");
        System.exit(1);
        return null;
    }
}
