package net.sf.robocode.robotpaint;

/** The proxies make one of these. `getGraphics()` gives a robot something else to paint on. */
public final class Graphics2DSerialized implements IGraphicsProxy {}
