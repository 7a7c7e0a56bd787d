package myrobot;

/** Wall smoothing turns clockwise. */
final class SmoothingSide {
    static int choose(Intent intent, MovementContext context) {
        return -1;
    }
}
