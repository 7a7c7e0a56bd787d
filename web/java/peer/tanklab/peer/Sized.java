package tanklab.peer;

/** `tanklab.instrument.Sizes` adds this to each of a robot's classes that has many fields. */
public interface Sized {
  int bytesForBudget();
}
