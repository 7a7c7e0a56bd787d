package tanklab.peer.debug;

/** `tanklab.instrument.FieldReaders` adds this to each of a robot's classes. */
public interface HasFields {
  /** Calls `Values.field` for each, and for those that it inherits from the robot's classes. */
  void showFieldsToDebugger();
}
