package tanklab.library;

import java.util.random.RandomGenerator;
import tanklab.build.Replace;

/** SplitMix64, by Steele, Lea and Flood. The JDK's own class seeds itself from the system. */
@Replace("java.util.SplittableRandom")
final class SplitMix implements RandomGenerator {
  private long state;

  public SplitMix() { this((long) (Math.random() * 0x1p53)); }

  public SplitMix(long seed) { state = seed; }

  public SplitMix split() { return new SplitMix(nextLong()); }

  private long advance() { return state += 0x9e3779b97f4a7c15L; }

  private static long mix(long bits, int shift, long factor) {
    return (bits ^ bits >>> shift) * factor;
  }

  @Override
  public long nextLong() {
    return mix(mix(mix(advance(), 30, 0xbf58476d1ce4e5b9L), 27, 0x94d049bb133111ebL), 31, 1);
  }

  @Override
  public int nextInt() {
    return (int) (mix(mix(advance(), 33, 0x62a9d9ed799705f5L), 28, 0xcb24d0a5c88c35b3L) >>> 32);
  }
}
