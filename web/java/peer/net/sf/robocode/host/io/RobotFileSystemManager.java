package net.sf.robocode.host.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import net.sf.robocode.host.RobotStatics;
import robocode.exception.RobotException;
import tanklab.peer.Host;

/** A robot's data folder, with the game's limits. It is in memory, and lasts for the battle. */
public final class RobotFileSystemManager {
  private static final long QUOTA = 200_000;
  private static final int MOST_STREAMS = 5;

  private static RobotFileSystemManager current;

  private final RobotStatics robot;
  private long used;
  private int streams;
  private boolean hasWarned;

  public RobotFileSystemManager(RobotStatics robot) {
    this.robot = robot;
    current = this;
  }

  public static RobotFileSystemManager current() {
    if (current == null) {
      throw new RobotException("You cannot use files before your run() method is called.");
    }
    return current;
  }

  public long getMaxQuota() { return QUOTA; }

  public long getQuotaUsed() { return used; }

  public File getWritableDirectory() {
    var folder = new File("/robots/" + robot.getFullClassName().replace('.', '/') + ".data");
    if (folder.mkdirs()) {
      fillFromJar(folder);
    }
    return folder;
  }

  private static void fillFromJar(File folder) {
    byte[] name;
    for (int part = 0; (name = Host.data(part)) != null; part += 2) {
      try (var file = new FileOutputStream(new File(folder, new String(name, UTF_8)))) {
        file.write(Host.data(part + 1));
      } catch (IOException unfitName) {
        System.out.println("SYSTEM: A data file could not be unpacked: " + unfitName.getMessage());
      }
    }
  }

  /** As in the game, a file that is not there is made, empty. */
  public File getDataFile(String name) {
    if (name.contains("..")) {
      throw new SecurityException("no relative path allowed");
    }
    var file = new File(getWritableDirectory(), name.replace("*", ""));
    try {
      file.createNewFile();
    } catch (IOException missingFolder) {
      // The robot finds that out when it opens the file.
    }
    return file;
  }

  public FileOutputStream open(String path, boolean append) throws IOException {
    if (!robot.isAdvancedRobot()) {
      throw new RobotException("Only advanced robots could create files");
    }
    var file = new File(path).getCanonicalFile();
    if (!getWritableDirectory().getPath().equals(file.getParent())) {
      throw new SecurityException(
          "A robot may write only in its own data folder. Use getDataFile(\"" + file.getName()
          + "\").");
    }
    if (streams == MOST_STREAMS) {
      throw new SecurityException(
          "A robot may have only 5 files open at a time. Call close() on each when it is written.");
    }
    used -= append || !file.exists() ? 0 : file.length();
    return new CountedStream(path, append);
  }

  private final class CountedStream extends FileOutputStream {
    private boolean isOpen = true;

    CountedStream(String path, boolean append) throws IOException {
      super(path, append);
      streams++;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
      write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
      if (used + length > QUOTA) {
        String message = "You have reached your filesystem quota of: " + QUOTA + " bytes.";
        if (!hasWarned) {
          System.out.println("SYSTEM: " + message);
        }
        hasWarned = true;
        close();
        throw new IOException(message);
      }
      super.write(bytes, from, length);
      used += length;
    }

    @Override
    public void close() throws IOException {
      streams -= isOpen ? 1 : 0;
      isOpen = false;
      super.close();
    }
  }
}
