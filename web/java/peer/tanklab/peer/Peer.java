package tanklab.peer;

import java.util.function.IntFunction;
import net.sf.robocode.host.RobotStatics;
import net.sf.robocode.host.proxies.BasicRobotProxy;
import net.sf.robocode.host.proxies.JuniorRobotProxy;
import net.sf.robocode.peer.BulletCommand;
import net.sf.robocode.peer.ExecCommands;
import net.sf.robocode.peer.ExecResults;
import net.sf.robocode.peer.IRobotPeer;
import org.teavm.interop.Async;
import org.teavm.interop.AsyncCallback;
import robocode.BattleRules;
import robocode.Droid;
import robocode.RobotStatus;
import robocode.exception.AbortedException;
import robocode.exception.DeathException;
import robocode.exception.DisabledException;
import robocode.exception.WinException;
import robocode.robotinterfaces.IAdvancedRobot;
import robocode.robotinterfaces.IBasicRobot;
import robocode.robotinterfaces.IJuniorRobot;

/**
 * Stands for the battle. The game's own proxies and EventManager sit between it and the robot, and
 * hold the rules of events and blocking calls.
 */
final class Peer implements IRobotPeer {
  /** A robot may catch the error that ends its round, and try again for ever. */
  private static final int MOST_REFUSALS = 20;

  private static AsyncCallback<Void> waiting;

  private final News news = new News();
  private BasicRobotProxy proxy;
  private Facts facts;
  /** The proxy changes this same object, because a copy for each tick would be slow. */
  private ExecCommands standing;
  private final ExecCommands colors = new ExecCommands();
  /** The flags that say what kind of robot it is, and what has become of it in this round */
  private int traits;
  private int refusals;
  private boolean couldNotStart;

  boolean isOfRound(int round) { return facts.status.getRoundNum() == round; }

  void playRound(Facts first) {
    facts = first;
    waiting = null;
    traits = 0;
    refusals = 0;
    standing = new ExecCommands();
    standing.copyColors(colors);

    IBasicRobot robot = first.alive && !couldNotStart ? construct() : null;
    if (robot == null) {
      Commands.send(standing, Commands.DRAINED | Commands.REMOVED);
      return;
    }
    boolean isDroid = robot instanceof Droid;
    traits =
        (robot instanceof IAdvancedRobot ? Commands.ADVANCED : 0) | (isDroid ? Commands.DROID : 0);
    if (proxy == null) {
      var statics = new RobotStatics(robot, news.ownName(), Host.bot(), this::rules);
      proxy = robot instanceof IJuniorRobot ? new JuniorRobotProxy(null, null, this, statics)
                                            : new ProxyWithoutTeam(this, statics);
    }
    // The last round may have been stopped from outside, in the middle of a test.
    proxy.setTestingCondition(false);
    run(robot, isDroid ? first.statusOfDroid() : first.status);
    try {
      proxy.finishRound();
    } catch (Throwable thrown) {
      Faults.report(thrown, false);
    }
  }

  private BattleRules rules() { return facts.rules(); }

  /** As in the game, a robot that cannot be made once is not tried again. */
  private IBasicRobot construct() {
    try {
      Object made = Entry.newRobot();
      if (made instanceof IBasicRobot robot) {
        return robot;
      }
      // See web/robots/link-together.ts.
      return (IBasicRobot) (made instanceof IntFunction<?> members ? members.apply(Host.member())
                                                                   : made);
    } catch (Throwable thrown) {
      couldNotStart = true;
      System.out.println("SYSTEM: " + news.ownName() + " could not be started.");
      Faults.report(thrown, true);
      return null;
    }
  }

  private void run(IBasicRobot robot, RobotStatus status) {
    try {
      proxy.playRound(robot, standing, status);
    } catch (WinException | AbortedException | DeathException end) {
      return;
    } catch (Throwable thrown) {
      if (thrown instanceof DisabledException) {
        System.out.println("SYSTEM: Robot disabled: " + thrown.getMessage());
      }
      Faults.report(thrown, true);
      traits |= Commands.DRAINED;
      var halted = new ExecCommands(standing, false);
      halted.setDistanceRemaining(0);
      halted.setBodyTurnRemaining(0);
      Commands.send(halted, traits);
    }
  }

  @Override
  public ExecResults executeImpl(ExecCommands commands) {
    if (facts.alive && !facts.roundEnded) {
      return playTick(commands, false);
    }
    if (++refusals > MOST_REFUSALS) {
      suspend(false);
    }
    throw facts.alive ? new WinException() : new DeathException();
  }

  /** The robot's code has ended. In the last round, it waits to be told of the battle's end. */
  @Override
  public ExecResults waitForBattleEndImpl(ExecCommands commands) {
    if (facts.roundEnded) {
      return new ExecResults(commands, facts.status, null, null, null, true, false, false);
    }
    return playTick(commands, facts.isLastRound());
  }

  private ExecResults playTick(ExecCommands commands, boolean shouldWait) {
    Commands.send(commands, traits);
    Commands.sendChangedColors(colors, commands);
    BulletCommand shot = Commands.shotOf(commands);
    if (shot != null) {
      news.noteShot(facts.status.getTime(), shot.getBulletId());
    }
    suspend(true);
    news.read(facts);
    workOff(commands);
    return new ExecResults(
        commands, facts.status, news.events, null, news.bullets, false, shouldWait, false);
  }

  /** Leaves what remains of them after a tick. */
  private void workOff(ExecCommands commands) {
    commands.getBullets().clear();
    commands.getDebugProperties().clear();
    commands.setScan(false);
    RobotStatus status = facts.status;
    commands.setDistanceRemaining(status.getDistanceRemaining());
    commands.setBodyTurnRemaining(status.getTurnRemainingRadians());
    commands.setGunTurnRemaining(status.getGunTurnRemainingRadians());
    commands.setRadarTurnRemaining(status.getRadarTurnRemainingRadians());
  }

  void resume(Facts next) {
    AsyncCallback<Void> robot = waiting;
    waiting = null;
    facts = next;
    if (robot != null) {
      robot.complete(null);
    }
  }

  @Async private static native void suspend(boolean resumes);

  private static void suspend(boolean resumes, AsyncCallback<Void> callback) {
    waiting = resumes ? callback : null;
  }
}
