import com.sun.management.ThreadMXBean;
import java.io.File;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import net.sf.robocode.host.CpuManager;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RobocodeEngine;
import robocode.control.RobotSpecification;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.TurnEndedEvent;

/** Plays a battle, and prints as JSON the processor time that each robot took for each turn. */
public class TurnTimes extends BattleAdaptor {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private static final class Meter {
        final String className;
        final List<Long> microseconds = new ArrayList<>();
        long allocated;
        /** A robot has a new thread in each round. */
        private long thread;
        private long lastTime;
        private long lastAllocated;

        Meter(String className) {
            this.className = className;
        }

        /** A round's first turn is not counted, since the game waits far longer for it. */
        void startRound() {
            for (Thread running : Thread.getAllStackTraces().keySet()) {
                if (running.getName().startsWith(className)) thread = running.getId();
            }
            lastTime = THREADS.getThreadCpuTime(thread);
            lastAllocated = THREADS.getThreadAllocatedBytes(thread);
        }

        void endTurn() {
            long time = THREADS.getThreadCpuTime(thread);
            long bytes = THREADS.getThreadAllocatedBytes(thread);
            if (time < 0 || bytes < 0) return; // It has died.
            microseconds.add((time - lastTime) / 1000);
            allocated += bytes - lastAllocated;
            lastTime = time;
            lastAllocated = bytes;
        }

        @Override
        public String toString() {
            return "{\"allocated\":" + allocated + ",\"microseconds\":" + microseconds + "}";
        }
    }

    private final List<Meter> meters = new ArrayList<>();

    @Override
    public void onTurnEnded(TurnEndedEvent event) {
        boolean first = event.getTurnSnapshot().getTurn() <= 1;
        meters.forEach(first ? Meter::startRound : Meter::endTurn);
    }

    /** Robocode sets its limit by timing a sum. This leaves out the time that others took. */
    private static long limitInMicroseconds() throws ReflectiveOperationException {
        CpuManager manager = new CpuManager(null);
        Method measure = CpuManager.class.getDeclaredMethod("setCpuConstant");
        measure.setAccessible(true);
        long clock = System.nanoTime();
        long processor = THREADS.getCurrentThreadCpuTime();
        measure.invoke(manager);
        double share = (THREADS.getCurrentThreadCpuTime() - processor) / (double) (System.nanoTime() - clock);
        return Math.round(manager.getCpuConstant() * share / 1000);
    }

    /** Arguments: Robocode's working directory, the rounds, and class names with commas between. */
    public static void main(String[] args) throws ReflectiveOperationException {
        PrintStream out = System.out; // The engine redirects System.out.
        RobocodeEngine.setLogMessagesEnabled(false);
        RobocodeEngine engine = new RobocodeEngine(new File(args[0]));
        TurnTimes times = new TurnTimes();
        String[] names = args[2].split(",");
        RobotSpecification[] robots = new RobotSpecification[names.length];
        for (int at = 0; at < robots.length; at++) {
            times.meters.add(new Meter(names[at]));
            for (RobotSpecification robot : engine.getLocalRepository()) {
                if (robot.getClassName().equals(names[at])) robots[at] = robot;
            }
        }
        engine.addBattleListener(times);
        BattlefieldSpecification arena = robots.length > 2
                ? new BattlefieldSpecification(1000, 1000)
                : new BattlefieldSpecification(800, 600);
        engine.runBattle(new BattleSpecification(Integer.parseInt(args[1]), arena, robots), true);
        out.println("{\"limit\":" + limitInMicroseconds() + ",\"bots\":" + times.meters + "}");
        System.exit(0);
    }
}
