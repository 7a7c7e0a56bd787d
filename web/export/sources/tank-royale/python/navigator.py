"""Steering for Tank Royale. Angles are degrees: 0 is east, and a left turn is positive.

Make a Navigator at the start of each round, and give it one order on every turn:

    def on_tick(self, event):
        if event.turn_number == 1:
            self.navigator = Navigator(self)
        self.navigator.follow_route()

For a point of your own, call set_destination(x, y) once, and go_to_destination() on every turn.
on_tick comes even while run() waits in a call such as turn_gun_left(360).
"""

import math

from robocode_tank_royale.bot_api import Bot

from settings import Settings

COUNTERCLOCKWISE = 1
CLOCKWISE = -1
TOP_SPEED = 8
TOP_TURN_RATE = 10
TURN_LOST_PER_SPEED = 0.75
FLOW_REACH = 60
STOP_REACH = 1
ROUNDING = 1e-9
WALL_GAP = 18.01  # Half a bot, and a hair.
PATIENCE = 60  # Ticks.
NOTCHES = 8
DEGREES_WORTH_A_SPEED = 4

Point = tuple[float, float]


def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


class Navigator:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.flows = Settings.ARRIVAL == "flow"
        self.enemy: Point | None = None
        self.waypoint = 0
        if Settings.WAYPOINTS:
            self.set_destination(*Settings.WAYPOINTS[0])

    def follow_route(self) -> None:
        route = Settings.WAYPOINTS
        if not route:
            self.drive(self.bot.direction, 0)
            return
        for _ in route:
            if not self.has_arrived() or (not self.flows and self.waypoint == len(route) - 1):
                break
            self.waypoint = (self.waypoint + 1) % len(route)
            self.set_destination(*route[self.waypoint])
        self.go_to_destination()

    def set_destination(self, x: float, y: float) -> None:
        self.destination = self.chosen = self._avoid_walls(x, y)
        self.ticks_on_leg = 0
        self.last_place = self.bot.x, self.bot.y
        self.pinned = False
        # A short leg is still driven for half its length.
        self.reach = clamp(self._remaining() / 2, TOP_SPEED, FLOW_REACH)

    def has_arrived(self) -> bool:
        self._settle_for_safe_point()
        if self.flows:
            return self._remaining() <= self.reach
        return self._remaining() <= STOP_REACH and abs(self.bot.speed) <= 2

    def go_to_destination(self) -> None:
        self._settle_for_safe_point()
        distance = self._remaining()
        if distance <= STOP_REACH:
            self.drive(self.bot.direction, 0)
            return
        if self._must_free_itself():
            self.drive(self.bot.direction_to(*self._centre()), Settings.MAX_SPEED)
            return
        direction = self.bot.direction_to(*self.destination)
        speed = min(Settings.MAX_SPEED, self._cornering_speed(distance, direction))
        if not self.flows:
            speed = min(speed, self._arrival_speed(distance))
        # The probe would overshoot a near destination, and the bot would never arrive.
        if distance >= Settings.LOOKAHEAD or not self._is_safe(*self.destination):
            direction = self.smooth_as_set(direction)
        self.drive(direction, speed)

    def drive(self, direction: float, speed: float) -> None:
        """Turns to a direction or, if that is more than 90 degrees away, backs along it."""
        turn = self.bot.calc_bearing(direction)
        if Settings.REVERSE and abs(turn) > 90:
            turn = self.bot.normalize_relative_angle(turn + 180)
            speed = -speed
        if Settings.GUARD:
            speed, turn = self._guard(speed, turn)
        self.bot.turn_rate = turn
        self.bot.target_speed = speed

    def set_enemy(self, x: float, y: float) -> None:
        """The directions "orbit" and "away-from-enemy" need this after each scan."""
        self.enemy = (x, y)

    def smooth_as_set(self, desired: float, orbit_side: int = 0) -> float:
        """Smooths to the side that the settings ask for. An orbit gives the way that it goes."""
        if Settings.SMOOTHING == "none":
            return desired
        if Settings.DIRECTION == "counterclockwise":
            return self.smooth(desired, COUNTERCLOCKWISE)
        if Settings.DIRECTION == "clockwise":
            return self.smooth(desired, CLOCKWISE)
        if Settings.DIRECTION == "nearest" or self.enemy is None:
            return self.smooth(desired, COUNTERCLOCKWISE, CLOCKWISE)
        to_enemy = self.bot.direction_to(*self.enemy)
        if Settings.DIRECTION == "orbit":
            return self.smooth(desired, orbit_side or self._way_round(to_enemy, desired))
        return max(
            self.smooth(desired, COUNTERCLOCKWISE),
            self.smooth(desired, CLOCKWISE),
            key=lambda direction: abs(self.bot.normalize_relative_angle(direction - to_enemy)),
        )

    def smooth(self, desired: float, *sides: int) -> float:
        """Wall smoothing: the least turn, to one of these sides, that keeps the probe safe."""
        if self._is_legal(desired):
            return desired
        if Settings.SMOOTHING == "stepwise":
            return self._smooth_stepwise(desired, sides)
        return self._smooth_exactly(desired, sides)

    def _smooth_stepwise(self, desired: float, sides: tuple[int, ...]) -> float:
        for steps in range(1, math.ceil(360 / Settings.STEP)):
            for side in sides:
                direction = desired + side * steps * Settings.STEP
                if self._is_legal(direction):
                    return direction
        return desired  # No direction is legal.

    def _smooth_exactly(self, desired: float, sides: tuple[int, ...]) -> float:
        x, y = self.bot.x, self.bot.y
        to_wall = {0: self.bot.arena_width - x, 90: self.bot.arena_height - y, 180: x, 270: y}
        # If no direction is legal, make for the nearest safe point.
        best = desired
        if not self._is_safe(x, y):
            best = self.bot.direction_to(*self._nearest_safe(x, y))
        least_turn = 360.0
        for side in sides:
            for outward, distance in to_wall.items():
                cosine = (distance - Settings.MARGIN) / Settings.LOOKAHEAD
                if abs(cosine) > 1:
                    continue
                # In this direction, the probe ends just on that wall's margin.
                direction = outward + side * math.degrees(math.acos(cosine))
                turn = side * (direction - desired) % 360
                if turn < least_turn - ROUNDING and self._is_legal(direction):
                    best, least_turn = direction, turn
        return best

    def _is_legal(self, direction: float) -> bool:
        tip = self._ahead(direction, Settings.LOOKAHEAD)
        return self._to_nearest_wall(*tip) >= Settings.MARGIN - ROUNDING

    def _way_round(self, to_enemy: float, desired: float) -> int:
        """With the enemy on the left, a left turn keeps the bot going round it."""
        travel = self.bot.direction + 180 if self.bot.speed < 0 else self.bot.direction
        if self.bot.speed == 0:
            travel = desired
        on_the_right = self.bot.normalize_relative_angle(to_enemy - travel) < 0
        return CLOCKWISE if on_the_right else COUNTERCLOCKWISE

    def _guard(self, speed: float, turn: float) -> tuple[float, float]:
        """The order nearest to this one that touches no wall. A bot here can always stop dead."""
        wished_speed = self._next_speed(speed)
        if self._stays_inside(wished_speed):
            return speed, turn
        wished_turn = self._granted_turn(turn, wished_speed)
        fastest_turn = self._granted_turn(TOP_TURN_RATE, self.bot.speed)
        turns = [turn] + [fastest_turn * (2 * notch / NOTCHES - 1) for notch in range(NOTCHES + 1)]
        best, least_change = (0.0, 0.0), math.inf
        for slower in range(NOTCHES + 1):
            target = wished_speed * (1 - slower / NOTCHES)
            next_speed = self._next_speed(target)
            if not self._stays_inside(next_speed):
                continue
            for other in turns:
                swerve = abs(self._granted_turn(other, next_speed) - wished_turn)
                change = abs(next_speed - wished_speed) + swerve / DEGREES_WORTH_A_SPEED
                if change < least_change - ROUNDING:
                    best, least_change = (target, other), change
        return best

    def _stays_inside(self, next_speed: float) -> bool:
        """A bot moves before it turns. One that is against a wall already may follow it."""
        gap = min(WALL_GAP, self._to_nearest_wall(self.bot.x, self.bot.y))
        return self._to_nearest_wall(*self._ahead(self.bot.direction, next_speed)) >= gap

    def _next_speed(self, target: float) -> float:
        speed = self.bot.speed
        if speed == 0 or target == 0:
            return clamp(target, -1, 1)
        sign = math.copysign(1, speed)
        if target * sign < 0:
            return speed / 2 - sign
        return sign * min(TOP_SPEED, abs(speed) + clamp(abs(target) - abs(speed), -2, 1))

    @staticmethod
    def _granted_turn(turn: float, speed: float) -> float:
        limit = TOP_TURN_RATE - TURN_LOST_PER_SPEED * abs(speed)
        return clamp(turn, -limit, limit)

    def _must_free_itself(self) -> bool:
        """Walls and smoothing can pin a bot. One that has got nowhere makes for the open floor."""
        self.ticks_on_leg += 1
        if self.ticks_on_leg % PATIENCE == 0:
            self.pinned = self.bot.distance_to(*self.last_place) < 4 * Settings.MAX_SPEED
            self.last_place = self.bot.x, self.bot.y
        return self.pinned and self.ticks_on_leg % PATIENCE < PATIENCE / 2

    def _centre(self) -> Point:
        return self.bot.arena_width / 2, self.bot.arena_height / 2

    def _avoid_walls(self, x: float, y: float) -> Point:
        if Settings.AVOIDANCE == "none" or self._is_safe(x, y):
            return x, y
        safe_x, safe_y = self._nearest_safe(x, y)
        if Settings.AVOIDANCE != "project":
            return safe_x, safe_y
        # Pull the point back along the line from the bot, or from the centre if the bot is unsafe.
        from_x, from_y = self.bot.x, self.bot.y
        if not self._is_safe(from_x, from_y):
            from_x, from_y = self._centre()
        share_x = 1 if x == from_x else (safe_x - from_x) / (x - from_x)
        share_y = 1 if y == from_y else (safe_y - from_y) / (y - from_y)
        share = min(share_x, share_y)
        return self._nearest_safe(from_x + (x - from_x) * share, from_y + (y - from_y) * share)

    def _settle_for_safe_point(self) -> None:
        """Smoothing never lets the bot reach an unsafe point, so the nearest safe one stands in."""
        self.destination = self.chosen
        if Settings.SMOOTHING == "none" or self._is_safe(*self.chosen):
            return
        nearest_safe = self._nearest_safe(*self.chosen)
        near = max(Settings.LOOKAHEAD, FLOW_REACH)
        if self.bot.distance_to(*nearest_safe) <= near:
            self.destination, self.reach = nearest_safe, near

    def _cornering_speed(self, distance: float, direction: float) -> float:
        """Any faster, and the bot would go round its destination for ever."""
        sideways = distance * abs(math.sin(math.radians(self.bot.calc_bearing(direction))))
        slack = 0.9 * self.reach if self.flows else 0
        if sideways <= slack:
            return TOP_SPEED
        curvature = 2 * (sideways - slack) / (distance**2 - slack**2)
        return TOP_TURN_RATE / (math.degrees(curvature) + TURN_LOST_PER_SPEED)

    @staticmethod
    def _arrival_speed(distance: float) -> float:
        """The highest speed from which braking by 2 a tick ends exactly this far ahead."""
        ticks = math.ceil((math.sqrt(4 * distance + 1) - 1) / 2)
        return distance / ticks + ticks - 1

    def _remaining(self) -> float:
        return self.bot.distance_to(*self.destination)

    def _ahead(self, direction: float, units: float) -> Point:
        angle = math.radians(direction)
        return self.bot.x + units * math.cos(angle), self.bot.y + units * math.sin(angle)

    def _to_nearest_wall(self, x: float, y: float) -> float:
        return min(x, self.bot.arena_width - x, y, self.bot.arena_height - y)

    def _is_safe(self, x: float, y: float) -> bool:
        return self._nearest_safe(x, y) == (x, y)

    def _nearest_safe(self, x: float, y: float) -> Point:
        margin = Settings.MARGIN
        right, top = self.bot.arena_width - margin, self.bot.arena_height - margin
        return clamp(x, margin, right), clamp(y, margin, top)
