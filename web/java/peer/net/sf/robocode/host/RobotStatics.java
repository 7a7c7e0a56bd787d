package net.sf.robocode.host;

import java.util.function.Supplier;
import net.sf.robocode.peer.IRobotStatics;
import robocode.BattleRules;
import robocode.robotinterfaces.IAdvancedRobot;
import robocode.robotinterfaces.IBasicRobot;
import robocode.robotinterfaces.ITeamRobot;

/** What holds of a robot for a whole battle. */
public final class RobotStatics implements IRobotStatics {
  private final IBasicRobot first;
  private final String name;
  private final int index;
  private final Supplier<BattleRules> rules;

  /** @param rules a reader can change them during a battle */
  public RobotStatics(IBasicRobot first, String name, int index, Supplier<BattleRules> rules) {
    this.first = first;
    this.name = name;
    this.index = index;
    this.rules = rules;
  }

  public String getName() { return name; }

  public String getShortName() { return name.substring(name.lastIndexOf('.') + 1); }

  public String getFullClassName() { return first.getClass().getName(); }

  public int getRobotIndex() { return index; }

  public BattleRules getBattleRules() { return rules.get(); }

  @Override
  public boolean isAdvancedRobot() {
    return first instanceof IAdvancedRobot;
  }

  @Override
  public boolean isTeamRobot() {
    return first instanceof ITeamRobot;
  }

  @Override
  public boolean isInteractiveRobot() {
    return false;
  }

  @Override
  public boolean isPaintRobot() {
    return false;
  }
}
