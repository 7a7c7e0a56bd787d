import dev.robocode.tankroyale.botapi.Bot;
import dev.robocode.tankroyale.botapi.events.ScannedBotEvent;

/** A gun fires before it turns. So this aims a turn ahead, and fires once it is on that heading. */
class Gun {
    private static final double HALF_BOT = 18;
    private static final double BULLET_SPEED = 20 - 3 * Settings.FIRE_POWER;
    private static final double ON_TARGET_DEGREES = 0.5;

    private final Bot bot;
    private ScannedBotEvent lastScan;
    private double heading;

    Gun(Bot bot) {
        this.bot = bot;
    }

    /** The enemy is null on a turn that scanned none. */
    void aimAndFire(ScannedBotEvent enemy) {
        if (enemy == null || Settings.GUN == Settings.Gun.NONE) {
            lastScan = null;
            bot.setGunTurnRate(0);
            return;
        }
        if (lastScan != null && Math.abs(bot.calcGunBearing(heading)) < ON_TARGET_DEGREES) {
            bot.setFire(Settings.FIRE_POWER);
        }
        heading = aim(enemy);
        bot.setGunTurnRate(bot.calcGunBearing(heading));
        lastScan = enemy;
    }

    /** At where the enemy will meet the bullet if it keeps on as it is, stopping at walls. */
    private double aim(ScannedBotEvent enemy) {
        double course = Math.toRadians(bot.getDirection());
        double originX = bot.getX() + bot.getSpeed() * Math.cos(course);
        double originY = bot.getY() + bot.getSpeed() * Math.sin(course);
        double speed = Settings.GUN == Settings.Gun.HEAD_ON ? 0 : enemy.getSpeed();
        boolean circular = Settings.GUN == Settings.Gun.CIRCULAR && lastScan != null;
        double turn = circular ? enemy.getDirection() - lastScan.getDirection() : 0;

        double x = enemy.getX();
        double y = enemy.getY();
        double direction = enemy.getDirection();
        for (int turns = 0; turns * BULLET_SPEED < Math.hypot(x - originX, y - originY); turns++) {
            x = onFloor(x + speed * Math.cos(Math.toRadians(direction)), bot.getArenaWidth());
            y = onFloor(y + speed * Math.sin(Math.toRadians(direction)), bot.getArenaHeight());
            direction += turn;
        }
        return Math.toDegrees(Math.atan2(y - originY, x - originX));
    }

    private static double onFloor(double coordinate, double size) {
        return Navigator.clamp(coordinate, HALF_BOT, size - HALF_BOT);
    }
}
