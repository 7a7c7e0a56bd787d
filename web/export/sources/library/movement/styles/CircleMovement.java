package myrobot;

/** A steady turn. With avoidance on, it first finds room for the whole circle. */
final class CircleMovement implements Movement {
    @Override
    public Intent decide(MovementContext context) {
        double heading = context.motion.heading;
        double speed = Settings.MAX_SPEED;
        double rate = Angles.fromDegrees(Settings.TURN_RATE);
        Intent intent = new Intent(heading + rate, speed);
        intent.reverse = false;

        double turn = Angles.limited(rate, Physics.maxTurn(speed));
        Rect safe = context.safe;
        boolean tooWide = speed >= safe.clearance(safe.centre()) * Math.abs(turn);
        if (tooWide) return intent;
        double signedRadius = speed / turn;
        double radius = Math.abs(signedRadius);
        Vec2 centre = context.position.project(heading + Angles.QUARTER_TURN, signedRadius);
        if (safe.clearance(centre) >= radius) {
            intent.smooth = false; // The whole path is safe, wherever the probe may point.
        } else if (Avoidance.IS_ON && speed > 0) {
            int side = signedRadius < 0 ? -1 : 1;
            intent.travel = context.headingRound(safe.centre(), side, radius);
        }
        return intent;
    }
}
