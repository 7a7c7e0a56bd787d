package myrobot;

/** Flows through random destinations. */
class Roam {
    // @if rerolls
    /** Re-rolling gives up in the end, since a safe rectangle can be tiny. */
    private static final int MOST_DRAWS = 20;
    // @end

    private final Navigator navigator;

    Roam(Navigator navigator) {
        this.navigator = navigator;
        drawDestination();
    }

    void move() {
        if (navigator.hasArrived()) drawDestination();
        navigator.goToDestination();
    }

    private void drawDestination() {
        double x = Math.random() * Field.width;
        double y = Math.random() * Field.height;
        // @if rerolls
        for (int draws = 1; draws < MOST_DRAWS && navigator.clearance(x, y) < 0; draws++) {
            x = Math.random() * Field.width;
            y = Math.random() * Field.height;
        }
        // @end
        navigator.setDestination(x, y);
    }
}
