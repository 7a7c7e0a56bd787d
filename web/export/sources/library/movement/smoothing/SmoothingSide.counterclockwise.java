package myrobot;

/** Wall smoothing turns counter-clockwise. */
final class SmoothingSide {
    static int choose(Intent intent, MovementContext context) {
        return 1;
    }
}
