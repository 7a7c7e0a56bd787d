package robocode;

import net.sf.robocode.security.IHiddenBulletHelper;
import net.sf.robocode.security.IHiddenEventHelper;
import net.sf.robocode.security.IHiddenRulesHelper;
import net.sf.robocode.security.IHiddenStatusHelper;
import tanklab.build.Patch;

/** The game finds these helpers by reflection. In their own package, we can simply ask for them. */
@Patch("net.sf.robocode.security.HiddenAccess")
abstract class HiddenAccessWithoutReflection {
  private static IHiddenEventHelper eventHelper;
  private static IHiddenBulletHelper bulletHelper;
  private static IHiddenStatusHelper statusHelper;
  private static IHiddenRulesHelper rulesHelper;

  public static void init() {
    eventHelper = Event.createHiddenHelper();
    bulletHelper = Bullet.createHiddenHelper();
    statusHelper = (IHiddenStatusHelper) RobotStatus.createHiddenSerializer();
    rulesHelper = BattleRules.createHiddenHelper();
  }
}
