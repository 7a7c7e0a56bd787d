import dev.robocode.tankroyale.botapi.Bot;
import dev.robocode.tankroyale.botapi.events.ScannedBotEvent;

/** Chooses where to go. Navigator gets there, and keeps off the walls. */
class Movement {
    private static final int BACK_OFF_TURNS = 10;
    /** Long enough to leave a corner, where both ways look cut off. */
    private static final int COMMITMENT_TURNS = 30;

    private final Bot bot;
    private final Navigator navigator;
    private boolean hasDestination;
    private int side = Navigator.COUNTERCLOCKWISE;
    private int keepSideUntil = COMMITMENT_TURNS;
    private int backOffUntil;
    private double backOffDirection;

    Movement(Bot bot) {
        this.bot = bot;
        navigator = new Navigator(bot);
    }

    /** The enemy is null on a turn that scanned none. */
    void move(ScannedBotEvent enemy) {
        if (enemy != null) navigator.setEnemy(enemy.getX(), enemy.getY());
        if (Settings.MOVEMENT == Settings.Movement.STILL) return;
        if (bot.getTurnNumber() < backOffUntil) {
            navigator.drive(backOffDirection, Settings.MAX_SPEED);
        } else if (Settings.MOVEMENT == Settings.Movement.GOTO) {
            navigator.followRoute();
        } else if (Settings.MOVEMENT == Settings.Movement.ORBIT && enemy != null) {
            orbit(enemy.getX(), enemy.getY());
        } else {
            roam();
        }
    }

    /** Two bots that push on would stay locked for good. */
    void backAwayFrom(double x, double y) {
        if (bot.getTurnNumber() < backOffUntil) return;
        backOffUntil = bot.getTurnNumber() + BACK_OFF_TURNS;
        backOffDirection = bot.directionTo(x, y) + between(120, 240);
        hasDestination = false;
    }

    private void roam() {
        if (!hasDestination || navigator.hasArrived()) {
            // Drawing until a point is safe comes to drawing in the safe rectangle.
            double gap = Settings.AVOIDANCE == Settings.Avoidance.REROLL ? Settings.MARGIN : 0;
            double x = between(gap, bot.getArenaWidth() - gap);
            navigator.setDestination(x, between(gap, bot.getArenaHeight() - gap));
            hasDestination = true;
        }
        navigator.goToDestination();
    }

    private void orbit(double x, double y) {
        if (Math.random() < Settings.REVERSAL_CHANCE) side = -side;
        // Along the circle, leaning out when too near and in when too far.
        double tooFar = bot.distanceTo(x, y) / Settings.DISTANCE - 1;
        double lean = Navigator.clamp(Math.toDegrees(2 * tooFar), -50, 50);
        double desired = bot.directionTo(x, y) - side * (90 - lean);
        double direction = navigator.smoothAsSet(desired, side);
        navigator.drive(direction, Settings.MAX_SPEED);

        double turned = side * bot.normalizeRelativeAngle(direction - desired);
        boolean cutOff = bot.getSpeed() == 0 || turned < -50 || turned > 90 - lean;
        if (cutOff && bot.getTurnNumber() >= keepSideUntil) {
            side = -side;
            keepSideUntil = bot.getTurnNumber() + COMMITMENT_TURNS;
        }
    }

    private static double between(double low, double high) {
        return low + (high - low) * Math.random();
    }
}
