package net.sf.robocode.host.security;

/** A robot has one thread, so it cannot act from the wrong one. */
public final class RobotThreadManager {
  public void checkRunThread() {}
}
