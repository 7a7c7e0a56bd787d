package tanklab.peer;

import static tanklab.peer.Host.fact;

import net.sf.robocode.security.HiddenAccess;
import robocode.BattleRules;
import robocode.RobotStatus;

/** How a tick's facts begin, as cpp/battle/robot_facts.cpp writes them. `News` reads the rest. */
final class Facts {
  private static final int SENTRY_BORDER = 100;

  static { HiddenAccess.init(); }

  private final int round = (int) fact();
  private final int time = (int) fact();
  final int allTurns = (int) fact();
  final boolean alive = fact() != 0;
  final boolean roundEnded = fact() != 0;
  private final int width = (int) fact();
  private final int height = (int) fact();
  private final double gunCoolingRate = fact();
  private final int inactivityTime = (int) fact();
  final RobotStatus status =
      HiddenAccess.createStatus(fact(), fact(), fact(), fact(), fact(), fact(), fact(), fact(),
          fact(), fact(), fact(), fact(), (int) fact(), 0, round, Host.rounds(), time);

  BattleRules rules() {
    return HiddenAccess.createRules(
        width, height, Host.rounds(), gunCoolingRate, inactivityTime, false, SENTRY_BORDER);
  }

  boolean isLastRound() { return round + 1 == Host.rounds(); }

  /** The core learns that a robot is a droid only from its first command. */
  RobotStatus statusOfDroid() {
    RobotStatus it = status;
    return time > 0
        ? it
        : HiddenAccess.createStatus(it.getEnergy() + 20, it.getX(), it.getY(),
              it.getHeadingRadians(), it.getGunHeadingRadians(), it.getRadarHeadingRadians(), 0, 0,
              0, 0, 0, it.getGunHeat(), it.getOthers(), 0, round, it.getNumRounds(), 0);
  }
}
