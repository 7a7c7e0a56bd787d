package myrobot;

import java.util.ArrayList;
import java.util.List;

/** Every enemy and every wall pushes the bot away, and it drives along the sum. */
final class AntiGravityMovement implements Movement {
    @Override
    public Intent decide(MovementContext context) {
        Vec2 sum = Vec2.ZERO;
        double sizes = 0;
        for (Vec2 push : pushesOn(context)) {
            sum = sum.plus(push);
            sizes += push.length();
        }
        // It slows where the pushes nearly cancel, or it would shake about that point.
        double pace = sizes == 0 ? 1 : Math.min(1, 5 * sum.length() / sizes);
        Intent intent = new Intent(Vec2.ZERO.bearingTo(sum), Settings.MAX_SPEED * pace);
        intent.reverse = Settings.REVERSE;
        return intent;
    }

    private static List<Vec2> pushesOn(MovementContext context) {
        Vec2 bot = context.position;
        Rect arena = context.field.arena;
        List<Vec2> pushes = new ArrayList<>();
        for (Scan enemy : context.radar.contacts.all()) {
            pushes.add(push(UnitSteps.towards(enemy.motion.position, bot),
                    enemy.motion.position.distanceTo(bot), 1));
        }
        pushes.add(push(new Vec2(-1, 0), arena.high.x - bot.x, Settings.WALL_PUSH));
        pushes.add(push(new Vec2(0, -1), arena.high.y - bot.y, Settings.WALL_PUSH));
        pushes.add(push(new Vec2(1, 0), bot.x - arena.low.x, Settings.WALL_PUSH));
        pushes.add(push(new Vec2(0, 1), bot.y - arena.low.y, Settings.WALL_PUSH));
        return pushes;
    }

    /** It falls with the square of the distance, and has its strength at 100 units. */
    private static Vec2 push(Vec2 away, double distance, double strength) {
        double range = Math.max(distance, Physics.HALF_BOT) / 100;
        return away.times(strength / (range * range));
    }
}
