package tanklab.instrument;

/** A robot that cannot be run. The message is shown to the reader as it is. */
public final class Refusal extends RuntimeException {
  public Refusal(String message) { super(message); }
}
