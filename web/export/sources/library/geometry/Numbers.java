package myrobot;

/** What Java 8's Math lacks. */
final class Numbers {
    static double clamp(double value, double low, double high) {
        return value < low ? low : value > high ? high : value;
    }
}
