package tanklab.peer;

import org.teavm.interop.Export;
import org.teavm.runtime.Fiber;

/** A robot module's exports. */
public final class Entry {
  private static Peer peer;

  private Entry() {}

  /** The linker gives this its body. */
  static native Object newRobot();

  /**
   * Runs the robot until it next waits for a tick. Each round has a fiber, in place of a thread.
   */
  @Export(name = "turn")
  public static void turn(int factsAddress) {
    Host.findFacts(factsAddress);
    Budget.beginTurn();
    Facts facts = new Facts();
    if (peer != null && peer.isOfRound(facts.status.getRoundNum())) {
      peer.resume(facts);
    } else {
      peer = peer == null ? new Peer() : peer;
      Budget.beginRound();
      Fiber.start(new Round(facts), true);
    }
  }

  private record Round(Facts first) implements Fiber.FiberRunner {
    @Override
    public void run() {
      peer.playRound(first);
    }
  }
}
