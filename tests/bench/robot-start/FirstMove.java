import java.io.File;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RobocodeEngine;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.TurnEndedEvent;

/** Starts real Robocode with no window, and ends as soon as the first robot moves. */
public final class FirstMove extends BattleAdaptor {
  @Override
  public void onTurnEnded(TurnEndedEvent event) {
    if (event.getTurnSnapshot().getRobots()[0].getVelocity() != 0) {
      Runtime.getRuntime().halt(0);
    }
  }

  /** Arguments: Robocode's folder, and the robots' names. */
  public static void main(String[] args) {
    RobocodeEngine.setLogMessagesEnabled(false);
    RobocodeEngine engine = new RobocodeEngine(new File(args[0]));
    engine.addBattleListener(new FirstMove());
    BattlefieldSpecification field = new BattlefieldSpecification(800, 600);
    engine.runBattle(new BattleSpecification(1, field, engine.getLocalRepository(args[1])), true);
    System.exit(1);
  }
}
