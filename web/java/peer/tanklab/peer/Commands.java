package tanklab.peer;

import java.util.List;
import net.sf.robocode.peer.BulletCommand;
import net.sf.robocode.peer.ExecCommands;

/** Words the game's commands as `RobotCommand` of cpp/physics/robot.hpp. */
final class Commands {
  private static final int GUN_FOR_BODY = 1, RADAR_FOR_GUN = 2, RADAR_FOR_BODY = 4, RESCAN = 8,
                           ASSISTED = 16;
  static final int ADVANCED = 32, DROID = 64, DRAINED = 128, REMOVED = 256;

  private Commands() {}

  /** A gun is hot once it has fired, so there is one shot at most. */
  static BulletCommand shotOf(ExecCommands commands) {
    List<BulletCommand> shots = commands.getBullets();
    return shots.isEmpty() ? null : shots.get(0);
  }

  static void send(ExecCommands it, int traits) {
    BulletCommand shot = shotOf(it);
    boolean assisted = shot != null && shot.isFireAssistValid();
    int flags = traits | (it.isAdjustGunForBodyTurn() ? GUN_FOR_BODY : 0)
        | (it.isAdjustRadarForGunTurn() ? RADAR_FOR_GUN : 0)
        | (it.isAdjustRadarForBodyTurn() ? RADAR_FOR_BODY : 0) | (it.isScan() ? RESCAN : 0)
        | (assisted ? ASSISTED : 0);
    Host.command(it.getDistanceRemaining(), it.getBodyTurnRemaining(), it.getGunTurnRemaining(),
        it.getRadarTurnRemaining(), it.getMaxVelocity(), it.getMaxTurnRate(),
        shot == null ? 0 : shot.getPower(), assisted ? shot.getFireAssistAngle() : 0, flags);
  }

  /** Brings `before` up to date too. */
  static void sendChangedColors(ExecCommands before, ExecCommands now) {
    if (now.getBodyColor() != before.getBodyColor() || now.getGunColor() != before.getGunColor()
        || now.getRadarColor() != before.getRadarColor()
        || now.getBulletColor() != before.getBulletColor()
        || now.getScanColor() != before.getScanColor()) {
      before.copyColors(now);
      Host.colors(unlessDefault(now.getBodyColor(), ExecCommands.defaultBodyColor),
          unlessDefault(now.getGunColor(), ExecCommands.defaultGunColor),
          unlessDefault(now.getRadarColor(), ExecCommands.defaultRadarColor),
          unlessDefault(now.getBulletColor(), ExecCommands.defaultBulletColor),
          unlessDefault(now.getScanColor(), ExecCommands.defaultScanColor));
    }
  }

  private static int unlessDefault(int argb, int usual) {
    return argb == usual ? -1 : argb & 0xffffff;
  }
}
