package myrobot;

import java.util.ArrayList;
import java.util.List;

/** Gathers the span that would hit, tick by tick, as a wave passes over a moving bot. */
final class SpanCollector {
    private static final double BULLET_RADIUS = 3;

    private final Wave wave;
    /** From the origin. A bullet whose stretch ends outside it is removed before it is tested. */
    private final Rect open;
    /** The outermost rays from the origin that have hit, or null while none has. */
    private Vec2 clockwise;
    private Vec2 counterclockwise;

    SpanCollector(Wave wave, Battlefield field) {
        this.wave = wave;
        Rect arena = field.arena;
        open = new Rect(arena.low.minus(wave.origin), arena.high.minus(wave.origin))
                       .inset(BULLET_RADIUS);
    }

    /** A copy, which goes its own way from here. */
    SpanCollector(SpanCollector other) {
        wave = other.wave;
        open = other.open;
        clockwise = other.clockwise;
        counterclockwise = other.counterclockwise;
    }

    void add(Vec2 position, int tick) {
        if (wave.isShortOf(position, tick)) return;
        Vec2 centre = position.minus(wave.origin);
        double outer = wave.radius(tick + 1);
        if (Game.IS_CLASSIC) {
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

    /** The usual case: the overlap has two ends, and no wall cuts off either. */
    private void addBox(Vec2 centre, double inner, double outer) {
        if (inner < 2 * Combat.HALF_DIAGONAL) { // The box may hold the origin.
            addBoxByWalls(centre, inner, outer);
            return;
        }
        double x = Math.abs(centre.x);
        double y = Math.abs(centre.y);
        double half = Physics.HALF_BOT;
        double least = inner * inner;
        double most = outer * outer;
        double nearX = x > half ? x - half : 0;
        double nearY = y > half ? y - half : 0;
        if (nearX * nearX + nearY * nearY >= most) return;
        if ((x + half) * (x + half) + (y + half) * (y + half) <= least) return;
        double signX = Math.copySign(1, centre.x);
        double signY = Math.copySign(1, centre.y);
        Vec2 left = leftmostInRing(x, y, least, most);
        Vec2 swapped = leftmostInRing(y, x, least, most);
        Vec2 one = new Vec2(left.x * signX, left.y * signY);
        Vec2 other = new Vec2(swapped.y * signX, swapped.x * signY);

        boolean byWall = open.clearance(centre) < half + wave.speed;
        if (byWall && (isCutOff(one, outer) || isCutOff(other, outer))) {
            addBoxByWalls(centre, inner, outer);
        } else {
            include(one);
            include(other);
        }
    }

    /**
     * The most counter-clockwise point of a body between two circles round (0, 0), given by their
     * squared radii. The body must meet that ring, and its centre lie in the first quadrant.
     */
    private static Vec2 leftmostInRing(double x, double y, double inner, double outer) {
        double left = x - Physics.HALF_BOT;
        double bottom = y - Physics.HALF_BOT;
        double top = y + Physics.HALF_BOT;
        double cornerY = left < 0 ? bottom : top;
        double toCorner = left * left + cornerY * cornerY;
        double squared = Numbers.clamp(toCorner, inner, outer);
        double endX = left;
        double endY = cornerY;
        if (left < 0 && squared < toCorner) {
            endX = -Math.sqrt(squared - bottom * bottom);
        } else if (squared > left * left + top * top) {
            endX = Math.sqrt(squared - top * top);
            endY = top;
        } else if (squared != toCorner) {
            endY = Math.sqrt(squared - left * left);
        }
        return new Vec2(endX, endY);
    }

    private boolean isCutOff(Vec2 ray, double outer) {
        boolean held =
                clockwise != null && clockwise.cross(ray) >= 0 && counterclockwise.cross(ray) <= 0;
        return !held && !open.contains(ray.times(outer / ray.length()));
    }

    /** The overlap ends at a corner, where a circle cuts a side, or where a wall narrows it. */
    private void addBoxByWalls(Vec2 centre, double inner, double outer) {
        Rect box = new Rect(centre, centre).inset(-Physics.HALF_BOT);
        List<Vec2> extremes = new ArrayList<>();
        for (Vec2 corner : Corners.of(box)) {
            double squared = corner.squaredLength();
            if (squared > inner * inner && squared <= outer * outer) extremes.add(corner);
        }
        addCuts(box, inner, extremes);
        addCuts(box, outer, extremes);
        for (Vec2 point : extremes) {
            if (!isCutOff(point, outer)) include(point);
        }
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
        for (Vec2 corner : Corners.of(box)) {
            double side = end.minus(start).cross(corner.minus(start));
            left |= side >= 0;
            right |= side <= 0;
        }
        return left && right;
    }
}
