package myrobot;

import java.util.ArrayList;
import java.util.List;

/** The risk of a place in a melee, from shots that have not yet been fired. */
final class Crowding {
    private static final class Enemy {
        Vec2 position;
        Vec2 lineOfFire;
        double strength;
        /** Of all the other bots that it could fire at. */
        double otherDraws;
    }

    private final List<Enemy> enemies = new ArrayList<>();

    Crowding(MovementContext context) {
        for (Scan scan : context.radar.contacts.all()) {
            Enemy enemy = new Enemy();
            enemy.position = scan.motion.position;
            enemy.lineOfFire = UnitSteps.towards(enemy.position, context.position);
            enemy.strength = Tuning.MELEE_BASE_STRENGTH + scan.energy;
            for (Scan other : context.radar.contacts.all()) {
                if (other != scan) enemy.otherDraws += draw(enemy.position, other.motion.position);
            }
            enemy.otherDraws /= Tuning.MELEE_OWN_DRAW;
            enemies.add(enemy);
        }
    }

    /** How strongly a gun is drawn to a bot. Most guns pick the nearest. */
    static double draw(Vec2 gun, Vec2 bot) {
        double least = 4 * Physics.HALF_BOT * Physics.HALF_BOT;
        double nearness = 100 * 100 / Math.max(bot.minus(gun).squaredLength(), least);
        return nearness * nearness * nearness;
    }

    /** `way` is the unit step along which the bot gets there. It is zero if it stands still. */
    double at(Vec2 point, Vec2 way) {
        double risk = 0;
        for (Enemy enemy : enemies) {
            double draw = draw(enemy.position, point);
            double asItsTarget = draw / (draw + enemy.otherDraws);
            double alongItsFire = way.isAt(Vec2.ZERO) ? 1 : Math.abs(way.dot(enemy.lineOfFire));
            double exposure = asItsTarget * (1 + Tuning.MELEE_ALONG_FIRE * alongItsFire);
            risk += enemy.strength * (Tuning.MELEE_BYSTANDER_RISK + exposure)
                    / (point.minus(enemy.position).squaredLength() + 1);
        }
        return risk;
    }
}
