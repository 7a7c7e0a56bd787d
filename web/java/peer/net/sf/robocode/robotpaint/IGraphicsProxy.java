package net.sf.robocode.robotpaint;

/** What a robot paints is not kept. */
public interface IGraphicsProxy {
  default void setPaintingEnabled(boolean enabled) {}

  default Object readoutQueuedCalls() { return null; }
}
