import java.io.File;
import java.io.PrintStream;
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

/** Plays duels in the real engine, at 800 x 600, and prints a line of JSON about each. */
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

    private final Tally[] tallies = {new Tally(), new Tally()};
    private int ticks;
    private long roundStart;
    private long nanoseconds;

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
        for (int robot = 0; robot < 2; robot++) {
            tallies[robot].results = event.getIndexedResults()[robot];
        }
    }

    /** Arguments: Robocode's working directory, the rounds, then two class names for each duel. */
    public static void main(String[] args) {
        PrintStream out = System.out; // The engine redirects System.out.
        RobocodeEngine.setLogMessagesEnabled(false);
        RobocodeEngine engine = new RobocodeEngine(new File(args[0]));
        BattlefieldSpecification arena = new BattlefieldSpecification(800, 600);
        int rounds = Integer.parseInt(args[1]);
        for (int at = 2; at < args.length; at += 2) {
            RobotSpecification[] robots = {find(engine, args[at]), find(engine, args[at + 1])};
            Rivals duel = new Rivals();
            engine.addBattleListener(duel);
            engine.runBattle(new BattleSpecification(rounds, arena, robots), true);
            engine.removeBattleListener(duel);
            out.printf(
                    Locale.ROOT,
                    "{\"ticks\":%d,\"seconds\":%.3f,\"bots\":[%s,%s]}%n",
                    duel.ticks, duel.nanoseconds / 1e9, duel.tallies[0], duel.tallies[1]);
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
