package tanklab.peer.debug;

import org.teavm.interop.Import;
import robocode.Event;
import robocode.robotinterfaces.IBasicRobot;
import tanklab.peer.CallStack;

/** What the debugger hears of during a turn. These spend nothing, so the robot plays the same. */
final class Hooks {
  private static final String COMMANDS = "net.sf.robocode.peer.ExecCommands.";
  private static final String RATES = "robocode.RateControlRobot.";

  /** `orderKinds` in web/robots/debug/moment.ts */
  private static final int MOVE = 0, TURN = 1, GUN = 2, RADAR = 3, FIRE = 4, SCAN = 5,
                           MAX_SPEED = 6, MAX_TURN = 7;

  /** While the game, and not the robot, changes the commands */
  private static boolean isGamesTurn;
  /** While a RateControlRobot's `execute` gives again what other lines have ordered */
  private static boolean repeatsRates;

  private Hooks() {}

  @Before("tanklab.peer.Entry.turn")
  static void turn() {
    Debugger.beginTurn();
  }

  @Before("tanklab.peer.Peer.playRound")
  static void round() {
    repeatsRates = false;
    beginRound();
  }

  @Before("tanklab.peer.Peer.run")
  static void run(Object peer, IBasicRobot robot) {
    Debugger.watch(robot);
  }

  @Before("net.sf.robocode.host.proxies.BasicRobotProxy.executeImpl")
  static void execute() {
    repeatsRates = false;
    Debugger.refuseWhilePainting();
  }

  @Before("tanklab.peer.Peer.workOff")
  static void workOff() {
    isGamesTurn = true;
  }

  @Before("net.sf.robocode.host.events.EventManager.processEvents")
  static void processEvents() {
    isGamesTurn = false;
  }

  @Before("net.sf.robocode.host.events.EventManager.addImpl")
  static void arrive(Object manager, Event event) {
    Events.arrive(event);
  }

  @Before("net.sf.robocode.security.HiddenAccess.dispatch")
  static void dispatch(Event event) {
    Events.handle(event);
  }

  @Before(COMMANDS + "setDebugProperty")
  static void setProperty(Object commands, String key, String value) {
    Text.quote(key == null ? "" : key);
    Text.write(",");
    Text.quote(value == null ? "" : value);
    property();
  }

  @Before(COMMANDS + "setDistanceRemaining")
  static void move() {
    give(MOVE);
  }

  @Before(COMMANDS + "setBodyTurnRemaining")
  static void turnBody() {
    give(TURN);
  }

  @Before(COMMANDS + "setGunTurnRemaining")
  static void turnGun() {
    give(GUN);
  }

  @Before(COMMANDS + "setRadarTurnRemaining")
  static void turnRadar() {
    give(RADAR);
  }

  @Before("net.sf.robocode.peer.BulletCommand.<init>")
  static void fire() {
    give(FIRE);
  }

  @Before(COMMANDS + "setScan")
  static void scan() {
    give(SCAN);
  }

  @Before(COMMANDS + "setMaxVelocity")
  static void limitSpeed() {
    give(MAX_SPEED);
  }

  @Before(COMMANDS + "setMaxTurnRate")
  static void limitTurn() {
    give(MAX_TURN);
  }

  @Before(RATES + "execute")
  static void repeatRates() {
    repeatsRates = true;
  }

  @Before(RATES + "setVelocityRate")
  static void moveAtRate() {
    give(MOVE);
  }

  @Before(RATES + "setTurnRate")
  static void turnAtRate() {
    give(TURN);
  }

  @Before(RATES + "setTurnRateRadians")
  static void turnAtRateInRadians() {
    give(TURN);
  }

  @Before(RATES + "setGunRotationRate")
  static void turnGunAtRate() {
    give(GUN);
  }

  @Before(RATES + "setGunRotationRateRadians")
  static void turnGunAtRateInRadians() {
    give(GUN);
  }

  @Before(RATES + "setRadarRotationRate")
  static void turnRadarAtRate() {
    give(RADAR);
  }

  @Before(RATES + "setRadarRotationRateRadians")
  static void turnRadarAtRateInRadians() {
    give(RADAR);
  }

  private static void give(int kind) {
    if (!isGamesTurn && !repeatsRates && CallStack.depth > 0) {
      Debugger.tellCalls();
      order(kind);
    }
  }

  @Import(module = "debug", name = "beginRound") private static native void beginRound();

  /** It was given by the calls that have just been told. */
  @Import(module = "debug", name = "order") private static native void order(int kind);

  /** Its key and value have just been written. */
  @Import(module = "debug", name = "property") private static native void property();
}
