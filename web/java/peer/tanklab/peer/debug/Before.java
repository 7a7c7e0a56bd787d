package tanklab.peer.debug;

/**
 * In the debugger's link, this method of `Hooks` is called at the start of another. It takes as
 * many of that one's arguments as it declares, and `this` is the first.
 */
@interface Before {
  /** The class's name, a dot, and the method's name */
  String value();
}
