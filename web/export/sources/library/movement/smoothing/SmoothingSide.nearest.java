package myrobot;

/** Wall smoothing turns whichever way is the smaller turn. Return 1 for left, or -1 for right. */
final class SmoothingSide {
    static int choose(Intent intent, MovementContext context) {
        return 0;
    }
}
