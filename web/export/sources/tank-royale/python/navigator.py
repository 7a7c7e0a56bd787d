"""Steering for Tank Royale. Angles are degrees: 0 is east, and a left turn is positive.

In your bot's run():

    navigator = Navigator(self)
    navigator.set_destination(400, 300)  # @if !route
    while self.running:
        navigator.follow_route()  # @if route
        navigator.go_to_destination()  # @if !route
        self.go()
"""

import math

from robocode_tank_royale.bot_api import Bot, constants

# @if route
ROUTE = [
    (700, 500),  # @set waypoints
]
# @end
# @if limited
SPEED_LIMIT = 6  # @set maxSpeed
# @end
# @if margin
MARGIN = 30  # @set margin
# @end
# @if smoothing
LOOKAHEAD = 140  # @set lookahead
# @if stepwise
STEP = 5  # @set step
# @end
COUNTERCLOCKWISE = 1  # @if !clockwise
CLOCKWISE = -1  # @if !counterclockwise
ROUNDING = 1e-9
# @end
FLOW_REACH = 60  # @if flow|settles
STOP_REACH = 1
TURN_LOST_PER_SPEED = 0.75


class Navigator:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.enemy: tuple[float, float] | None = None  # @if enemy
        # @if route
        self.waypoint = 0
        self.set_destination(*ROUTE[0])

    def follow_route(self) -> None:
        # @if flow
        for _ in ROUTE:
            if not self.has_arrived():
                break
            self.waypoint = (self.waypoint + 1) % len(ROUTE)
        # @else
        while self.has_arrived() and self.waypoint < len(ROUTE) - 1:
            self.waypoint += 1
        # @end
            self.set_destination(*ROUTE[self.waypoint])
        self.go_to_destination()
        # @end

    def set_destination(self, x: float, y: float) -> None:
        self.destination = self._clamp(x, y)  # @if clamps
        # @if projects
        # Pull the point back along the line from the bot, or from the centre if the bot is unsafe.
        from_x, from_y = self.bot.x, self.bot.y
        if self._clearance(from_x, from_y) < 0:
            from_x, from_y = self.bot.arena_width / 2, self.bot.arena_height / 2
        safe_x, safe_y = self._clamp(x, y)
        share_x = 1 if x == from_x else (safe_x - from_x) / (x - from_x)
        share_y = 1 if y == from_y else (safe_y - from_y) / (y - from_y)
        share = min(share_x, share_y)
        if share < 1:
            x, y = from_x + (x - from_x) * share, from_y + (y - from_y) * share
        self.destination = self._clamp(x, y)
        # @end
        self.destination = self.chosen = (x, y)  # @if settles
        self.destination = (x, y)  # @if !margin
        # @if flow
        # A short leg is still driven for half its length.
        self.reach = min(max(self._remaining() / 2, constants.MAX_SPEED), FLOW_REACH)
        # @end

    def has_arrived(self) -> bool:
        self._settle_for_safe_point()  # @if settles
        return self._remaining() <= self.reach  # @if flow
        return self._remaining() <= STOP_REACH and abs(self.bot.speed) <= -constants.DECELERATION  # @if !flow

    def go_to_destination(self) -> None:
        self._settle_for_safe_point()  # @if settles
        distance = self._remaining()
        if distance <= STOP_REACH:
            self.drive(self.bot.direction, 0)
            return
        direction = self.bot.direction_to(*self.destination)
        speed = min(constants.MAX_SPEED, self._cornering_speed(distance, direction))
        speed = min(speed, self._arrival_speed(distance))  # @if !flow
        speed = min(speed, SPEED_LIMIT)  # @if limited
        # @if smoothing
        # The probe would overshoot a near destination, and the bot would never arrive.
        #: if distance >= LOOKAHEAD:  # @if !settles
        if distance >= LOOKAHEAD or self._clearance(*self.destination) < 0:  # @if settles
            direction = self.smooth(direction, COUNTERCLOCKWISE)  # @if counterclockwise
            direction = self.smooth(direction, CLOCKWISE)  # @if clockwise
            direction = self.smooth(direction, COUNTERCLOCKWISE, CLOCKWISE)  # @if nearest
            direction = self._smooth_round_enemy(direction)  # @if keepsOrbit
            direction = self._smooth_away_from_enemy(direction)  # @if turnsAway
        # @end
        self.drive(direction, speed)

    def drive(self, direction: float, speed: float) -> None:
        """Turns to a direction or, if that is more than 90 degrees away, backs along it."""  # @if reverse
        turn = self.bot.calc_bearing(direction)
        # @if reverse
        if abs(turn) > 90:
            turn = self.bot.normalize_relative_angle(turn + 180)
            speed = -speed
        # @end
        self.bot.turn_rate = turn
        self.bot.target_speed = speed

    # @if smoothing
    def smooth(self, desired: float, *sides: int) -> float:
        """Wall smoothing: the least turn, to one of these sides, that keeps the probe safe."""
        if self._is_legal(desired):
            return desired
        # @if stepwise
        for steps in range(1, math.ceil(360 / STEP)):
            for side in sides:
                direction = desired + side * steps * STEP
                if self._is_legal(direction):
                    return direction
        return desired  # No direction is legal.
        # @else
        x, y = self.bot.x, self.bot.y
        to_wall = {0: self.bot.arena_width - x, 90: self.bot.arena_height - y, 180: x, 270: y}
        # If no direction is legal, make for the nearest safe point.
        best = desired if self._clearance(x, y) >= 0 else self.bot.direction_to(*self._clamp(x, y))
        least_turn = 360.0
        for side in sides:
            for outward, distance in to_wall.items():
                cosine = (distance - MARGIN) / LOOKAHEAD
                if abs(cosine) > 1:
                    continue
                # In this direction, the probe ends just on that wall's margin.
                direction = outward + side * math.degrees(math.acos(cosine))
                turn = side * (direction - desired) % 360
                if turn < least_turn - ROUNDING and self._is_legal(direction):
                    best, least_turn = direction, turn
        return best
        # @end

    def _is_legal(self, direction: float) -> bool:
        tip_x = self.bot.x + LOOKAHEAD * math.cos(math.radians(direction))
        tip_y = self.bot.y + LOOKAHEAD * math.sin(math.radians(direction))
        return self._clearance(tip_x, tip_y) >= -ROUNDING
    # @end

    # @if enemy
    def set_enemy(self, x: float, y: float) -> None:
        """Call this from on_scanned_bot."""
        self.enemy = (x, y)
    # @end

    # @if keepsOrbit
    def _smooth_round_enemy(self, desired: float) -> float:
        if self.enemy is None:
            return self.smooth(desired, COUNTERCLOCKWISE, CLOCKWISE)
        travel = self.bot.direction + 180 if self.bot.speed < 0 else self.bot.direction
        if self.bot.speed == 0:
            travel = desired
        # With the enemy on the left, a left turn keeps the bot going round it.
        bearing = self.bot.normalize_relative_angle(self.bot.direction_to(*self.enemy) - travel)
        return self.smooth(desired, CLOCKWISE if bearing < 0 else COUNTERCLOCKWISE)
    # @end

    # @if turnsAway
    def _smooth_away_from_enemy(self, desired: float) -> float:
        if self.enemy is None:
            return self.smooth(desired, COUNTERCLOCKWISE, CLOCKWISE)
        to_enemy = self.bot.direction_to(*self.enemy)
        return max(
            self.smooth(desired, COUNTERCLOCKWISE),
            self.smooth(desired, CLOCKWISE),
            key=lambda direction: abs(self.bot.normalize_relative_angle(direction - to_enemy)),
        )
    # @end

    # @if settles
    def _settle_for_safe_point(self) -> None:
        """Smoothing never lets the bot reach an unsafe point, so the nearest safe one stands in."""
        nearest_safe = self._clamp(*self.chosen)
        near = max(LOOKAHEAD, FLOW_REACH)
        self.destination = self.chosen
        if nearest_safe != self.chosen and self.bot.distance_to(*nearest_safe) <= near:
            self.destination = nearest_safe
            self.reach = near  # @if flow
    # @end

    def _cornering_speed(self, distance: float, direction: float) -> float:
        """Any faster, and the bot would go round its destination for ever."""
        sideways = distance * abs(math.sin(math.radians(self.bot.calc_bearing(direction))))
        # @if flow
        slack = 0.9 * self.reach
        if sideways <= slack:
            return constants.MAX_SPEED
        curvature = 2 * (sideways - slack) / (distance**2 - slack**2)
        # @else
        curvature = 2 * sideways / distance**2
        # @end
        return constants.MAX_TURN_RATE / (math.degrees(curvature) + TURN_LOST_PER_SPEED)

    # @if !flow
    @staticmethod
    def _arrival_speed(distance: float) -> float:
        """The highest speed from which braking ends exactly this far ahead."""
        braking = -constants.DECELERATION
        ticks = math.ceil((math.sqrt(8 * distance / braking + 1) - 1) / 2)
        return distance / ticks + braking * (ticks - 1) / 2
    # @end

    def _remaining(self) -> float:
        return self.bot.distance_to(*self.destination)

    # @if clearance
    def _clearance(self, x: float, y: float) -> float:
        """How far a point is inside the safe rectangle: negative if it is outside."""
        right, top = self.bot.arena_width - MARGIN, self.bot.arena_height - MARGIN
        return min(x - MARGIN, right - x, y - MARGIN, top - y)
    # @end

    # @if margin
    def _clamp(self, x: float, y: float) -> tuple[float, float]:
        right, top = self.bot.arena_width - MARGIN, self.bot.arena_height - MARGIN
        return min(max(x, MARGIN), right), min(max(y, MARGIN), top)
    # @end
