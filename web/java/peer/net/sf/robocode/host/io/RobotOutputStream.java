package net.sf.robocode.host.io;

/** A robot prints straight to `System.out`, so nothing is held back here. */
public final class RobotOutputStream {
  public String readAndReset() { return ""; }
}
