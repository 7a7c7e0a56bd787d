package tanklab.library;

import tanklab.build.Patch;
import tanklab.peer.Budget;

/** Where TeaVM's numbers differ from the JDK's. */
final class NumberPatches {
  private NumberPatches() {}

  @Patch("java.lang.FdLibm$Hypot")
  abstract static class Hypot {
    static native double compute(double x, double y);
  }

  @Patch("java.lang.FdLibm$Cbrt")
  abstract static class Cbrt {
    static native double compute(double x);
  }

  @Patch("java.lang.Math")
  abstract static class MathPatch {
    public static double toRadians(double degrees) { return degrees * (Math.PI / 180); }

    public static double toDegrees(double radians) { return radians * (180 / Math.PI); }

    public static double hypot(double x, double y) { return Hypot.compute(x, y); }

    static double powerOfTwoD(int n) { return Double.longBitsToDouble(n + 1023L << 52); }

    public static double cbrt(double x) { return Cbrt.compute(x); }

    /** Past 2^52 a double has no fraction, so the sum is rounded to even. */
    public static double rint(double x) {
      double size = Math.abs(x);
      return size < 0x1p52 ? Math.copySign(size + 0x1p52 - 0x1p52, x) : x;
    }

    public static long round(double x) {
      double below = Math.floor(x);
      return (long) (x - below >= 0.5 ? below + 1 : below);
    }

    public static int round(float x) { return (int) Math.floor(x + 0.5); }

    public static double IEEEremainder(double x, double y) {
      double size = Math.abs(y);
      double rest = Math.abs(x) % (2 * size);
      if (2 * rest > size) {
        rest -= size;
        rest -= 2 * rest >= size ? size : 0;
      }
      return Math.copySign(1, x) * rest;
    }

    public static double log10(double x) {
      double log = Math.log(x) / 2.302585092994046;
      double whole = rint(log);
      return Math.abs(log - whole) < 1e-12 && Math.pow(10, whole) == x ? whole : log;
    }

    /** The quotient cancels the error of rounding the sum. */
    public static double log1p(double x) {
      double sum = 1 + x;
      return sum == 1 || sum == Double.POSITIVE_INFINITY ? x : Math.log(sum) * (x / (sum - 1));
    }

    public static double expm1(double x) {
      double power = Math.exp(x);
      return power == 1 ? x : Math.abs(x) > 1 ? power - 1 : (power - 1) * (x / Math.log(power));
    }

    public static double sinh(double x) { return (expm1(x) - expm1(-x)) / 2; }

    public static double tanh(double x) {
      double below = expm1(-2 * Math.abs(x));
      return Math.copySign(below / (below + 2), x);
    }
  }

  /** The operator `%`, which every angle goes through. TeaVM's rounds, and Java's is exact. */
  @Patch("org.teavm.backend.wasm.WasmRuntime")
  abstract static class Remainder {
    public static float remainder(float x, float y) { return (float) remainder((double) x, y); }

    public static double remainder(double x, double y) {
      double rest = x < 0 ? -x : x;
      double size = y < 0 ? -y : y;
      if (rest < size) {
        return x;
      }
      if (!(size > 0 && rest < Double.POSITIVE_INFINITY)) {
        return Double.NaN;
      }
      double part = size;
      while (part + part <= rest) {
        part += part;
      }
      // Each subtraction is of numbers within a factor of two, and so is exact.
      for (; part >= size; part = part == size ? 0 : part / 2) {
        rest -= rest >= part ? part : 0;
        Budget.spend(16);
      }
      return x < 0 ? -rest : rest;
    }
  }

  @Patch("jdk.internal.math.FloatingDecimal")
  abstract static class Decimals {
    static native double parseDouble(String text);

    static native float parseFloat(String text);
  }

  @Patch("java.lang.Double")
  abstract static class DoublePatch {
    public static double parseDouble(String text) { return Decimals.parseDouble(text); }
  }

  @Patch("java.lang.Float")
  abstract static class FloatPatch {
    public static float parseFloat(String text) { return Decimals.parseFloat(text); }
  }

  /** The JDK specifies these, so that a seed gives the same numbers everywhere. */
  @Patch("java.util.Random")
  abstract static class RandomPatch {
    protected native int next(int bits);

    public int nextInt(int bound) {
      if (bound <= 0) {
        throw new IllegalArgumentException("bound must be positive");
      }
      if (Integer.bitCount(bound) == 1) {
        return (int) (bound * (long) next(31) >> 31);
      }
      while (true) {
        int bits = next(31);
        int value = bits % bound;
        if (bits - value + bound - 1 >= 0) {
          return value;
        }
      }
    }
  }
}
