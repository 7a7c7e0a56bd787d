package myrobot;

import java.util.ArrayList;
import java.util.List;

/** Gathers the span that would hit, tick by tick, as a wave passes over a moving bot. */
final class SpanCollector {
    private static final double BULLET_RADIUS = 3;

    private final Wave wave;
    private final Battlefield field;
    /** The outermost rays from the origin that have hit, or null while none has. */
    private Vec2 clockwise;
    private Vec2 counterclockwise;

    SpanCollector(Wave wave, Battlefield field) {
        this.wave = wave;
        this.field = field;
    }

    /** A copy, which goes its own way from here. */
    SpanCollector(SpanCollector other) {
        this(other.wave, other.field);
        clockwise = other.clockwise;
        counterclockwise = other.counterclockwise;
    }

    void add(Vec2 position, int tick) {
        Vec2 centre = position.minus(wave.origin);
        double outer = wave.radius(tick + 1);
        double reach = outer + Physics.HALF_DIAGONAL;
        if (centre.squaredLength() > reach * reach) return;
        if (field.game == Game.CLASSIC) {
            addBox(centre, wave.radius(tick), outer);
        } else if (tick > wave.fireTick) { // Tank Royale never tests a bullet's first stretch.
            addCircle(centre, wave.radius(tick), outer);
        }
    }

    /** Null if no bullet would have hit. */
    HitSpan span() {
        if (clockwise == null) return null;
        double one = wave.offsetOf(wave.origin.plus(clockwise));
        double other = wave.offsetOf(wave.origin.plus(counterclockwise));
        return new HitSpan(Math.min(one, other), Math.max(one, other));
    }

    /**
     * The ring's overlap with a box is widest at a corner, or where a circle cuts a side. A bullet
     * whose stretch ends in a wall is removed before it is tested, so the walls can narrow it.
     */
    private void addBox(Vec2 centre, double inner, double outer) {
        Rect box = Rect.around(centre, Physics.HALF_BOT);
        List<Vec2> extremes = new ArrayList<>();
        for (Vec2 corner : box.corners()) {
            double squared = corner.squaredLength();
            if (squared > inner * inner && squared <= outer * outer) extremes.add(corner);
        }
        addCuts(box, inner, extremes);
        addCuts(box, outer, extremes);

        Rect open = new Rect(field.arena.low.minus(wave.origin), field.arena.high.minus(wave.origin))
                .inset(BULLET_RADIUS);
        boolean byWall = open.clearance(centre) < Physics.HALF_BOT + wave.speed;
        for (Vec2 point : extremes) {
            if (!byWall || open.contains(point.times(outer / point.length()))) include(point);
        }
        if (!byWall) return;
        List<Vec2> ends = new ArrayList<>();
        addCuts(open, outer, ends);
        for (Vec2 end : ends) {
            if (touches(end.times(inner / outer), end, box)) include(end);
        }
    }

    /** The ring's overlap with a disc is widest at the radius nearest to that of the tangents. */
    private void addCircle(Vec2 centre, double inner, double outer) {
        double tangentSquared = centre.squaredLength() - Physics.HALF_BOT * Physics.HALF_BOT;
        double radius = Numbers.clamp(Math.sqrt(Math.max(tangentSquared, 0)), inner, outer);
        double cosine = (radius * radius + tangentSquared) / (2 * radius * centre.length());
        if (Math.abs(cosine) <= 1) {
            Vec2 aside = new Vec2(-centre.y, centre.x).times(Math.sqrt(1 - cosine * cosine));
            include(centre.times(cosine).plus(aside));
            include(centre.times(cosine).minus(aside));
        }
    }

    private void include(Vec2 ray) {
        if (clockwise == null || clockwise.cross(ray) < 0) clockwise = ray;
        if (counterclockwise == null || counterclockwise.cross(ray) > 0) counterclockwise = ray;
    }

    /** Adds each point where a circle round (0, 0) cuts a side of the rectangle. */
    private static void addCuts(Rect rect, double radius, List<Vec2> cuts) {
        for (Vec2 sides : new Vec2[] {rect.low, rect.high}) {
            // Where the circle falls short of a side, these are NaN, which no rectangle contains.
            double y = Math.sqrt(radius * radius - sides.x * sides.x);
            double x = Math.sqrt(radius * radius - sides.y * sides.y);
            addIfInside(rect, new Vec2(sides.x, y), cuts);
            addIfInside(rect, new Vec2(sides.x, -y), cuts);
            addIfInside(rect, new Vec2(x, sides.y), cuts);
            addIfInside(rect, new Vec2(-x, sides.y), cuts);
        }
    }

    private static void addIfInside(Rect rect, Vec2 point, List<Vec2> points) {
        if (rect.contains(point)) points.add(point);
    }

    private static boolean touches(Vec2 start, Vec2 end, Rect box) {
        if (Math.min(start.x, end.x) > box.high.x || Math.max(start.x, end.x) < box.low.x) {
            return false;
        }
        if (Math.min(start.y, end.y) > box.high.y || Math.max(start.y, end.y) < box.low.y) {
            return false;
        }
        // What is left to part them is the segment's own line, with all four corners on one side.
        boolean left = false;
        boolean right = false;
        for (Vec2 corner : box.corners()) {
            double side = end.minus(start).cross(corner.minus(start));
            left |= side >= 0;
            right |= side <= 0;
        }
        return left && right;
    }
}
