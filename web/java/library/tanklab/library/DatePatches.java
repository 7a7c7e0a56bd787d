package tanklab.library;

import org.teavm.classlib.impl.tz.DateTimeZone;
import tanklab.build.Patch;

/** Every date is in GMT, so that it is the same for every reader. */
final class DatePatches {
  private DatePatches() {}

  @Patch("org.teavm.classlib.impl.tz.DateTimeZoneProvider")
  abstract static class NoZones {
    public static DateTimeZone getTimeZone(String id) { return null; }

    public static DateTimeZone detectTimezone() { return null; }

    public static String[] getIds() { return new String[] {"GMT"}; }
  }

  @Patch("java.util.Date")
  abstract static class DatePatch {
    private static final String DAYS = "SunMonTueWedThuFriSat";
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

    public native long getTime();

    public native int getYear();

    public native int getMonth();

    public native int getDate();

    public int getSeconds() { return Math.floorMod(Math.floorDiv(getTime(), 1000L), 60); }

    public int getMinutes() { return Math.floorMod(Math.floorDiv(getTime(), 60_000L), 60); }

    public int getHours() { return Math.floorMod(Math.floorDiv(getTime(), 3_600_000L), 24); }

    /** 1970 began on a Thursday. */
    public int getDay() { return Math.floorMod(Math.floorDiv(getTime(), 86_400_000L) + 4, 7); }

    @Override
    public String toString() {
      return DAYS.substring(3 * getDay(), 3 * getDay() + 3) + " "
          + MONTHS.substring(3 * getMonth(), 3 * getMonth() + 3) + " " + twoDigits(getDate()) + " "
          + twoDigits(getHours()) + ":" + twoDigits(getMinutes()) + ":" + twoDigits(getSeconds())
          + " GMT " + (1900 + getYear());
    }

    private static String twoDigits(int number) { return (number < 10 ? "0" : "") + number; }
  }
}
