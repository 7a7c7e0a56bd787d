package net.sf.robocode.host.proxies;

import net.sf.robocode.host.IHostManager;
import net.sf.robocode.host.RobotStatics;
import net.sf.robocode.host.events.EventManager;
import net.sf.robocode.host.io.RobotFileSystemManager;
import net.sf.robocode.host.io.RobotOutputStream;
import net.sf.robocode.host.security.RobotThreadManager;
import net.sf.robocode.peer.ExecCommands;
import net.sf.robocode.peer.IRobotPeer;
import net.sf.robocode.repository.IRobotItem;
import robocode.RobotStatus;
import robocode.robotinterfaces.IBasicRobot;
import robocode.robotinterfaces.peer.IBasicRobotPeer;

/** The base of the game's proxies, with no class loader and no thread. */
public abstract class HostingRobotProxy {
  protected final IRobotPeer peer;
  protected final RobotStatics statics;
  protected final RobotOutputStream out = new RobotOutputStream();
  protected final RobotThreadManager robotThreadManager = new RobotThreadManager();
  protected final RobotFileSystemManager robotFileSystemManager;
  protected EventManager eventManager;

  HostingRobotProxy(IRobotItem item, IHostManager host, IRobotPeer peer, RobotStatics statics) {
    this.peer = peer;
    this.statics = statics;
    robotFileSystemManager = new RobotFileSystemManager(statics);
  }

  protected abstract void initializeRound(ExecCommands commands, RobotStatus status);

  protected abstract void executeImpl();

  protected abstract void waitForBattleEndImpl();

  /** It never returns: the round's end, like a fault, is thrown. */
  public void playRound(IBasicRobot robot, ExecCommands commands, RobotStatus status) {
    initializeRound(commands, status);
    robot.setOut(System.out);
    robot.setPeer((IBasicRobotPeer) this);
    eventManager.setRobot(robot);
    eventManager.processEvents();
    Runnable code = robot.getRobotRunnable();
    if (code != null) {
      code.run();
    }
    // A robot whose `run` has returned still handles events.
    while (true) {
      executeImpl();
    }
  }

  /** Delivers the events that must not be lost, such as the robot's death. */
  public void finishRound() { waitForBattleEndImpl(); }

  public RobotStatics getStatics() { return statics; }

  public void println(String line) { System.out.println(line); }
}
