package net.sf.robocode.peer;

/** What the game's proxies ask of the battle. Each call ends the robot's turn. */
public interface IRobotPeer {
  ExecResults executeImpl(ExecCommands commands);

  ExecResults waitForBattleEndImpl(ExecCommands commands);
}
