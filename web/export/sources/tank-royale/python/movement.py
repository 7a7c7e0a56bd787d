"""Chooses where to go. Navigator gets there, and keeps off the walls."""

import math
import random

from robocode_tank_royale.bot_api import Bot
from robocode_tank_royale.bot_api.events import ScannedBotEvent

from navigator import COUNTERCLOCKWISE, Navigator, clamp
from settings import Settings

BACK_OFF_TURNS = 10
COMMITMENT_TURNS = 30  # Long enough to leave a corner, where both ways look cut off.


class Movement:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.navigator = Navigator(bot)
        self.has_destination = False
        self.side = COUNTERCLOCKWISE
        self.keep_side_until = COMMITMENT_TURNS
        self.back_off_until = 0
        self.back_off_direction = 0.0

    def move(self, enemy: ScannedBotEvent | None) -> None:
        if enemy:
            self.navigator.set_enemy(enemy.x, enemy.y)
        if Settings.MOVEMENT == "still":
            return
        if self.bot.turn_number < self.back_off_until:
            self.navigator.drive(self.back_off_direction, Settings.MAX_SPEED)
        elif Settings.MOVEMENT == "goto":
            self.navigator.follow_route()
        elif Settings.MOVEMENT == "orbit" and enemy:
            self.orbit(enemy.x, enemy.y)
        else:
            self.roam()

    def back_away_from(self, x: float, y: float) -> None:
        """Two bots that push on would stay locked for good."""
        if self.bot.turn_number >= self.back_off_until:
            self.back_off_until = self.bot.turn_number + BACK_OFF_TURNS
            self.back_off_direction = self.bot.direction_to(x, y) + random.uniform(120, 240)
            self.has_destination = False

    def roam(self) -> None:
        if not self.has_destination or self.navigator.has_arrived():
            # Drawing until a point is safe comes to drawing in the safe rectangle.
            gap = Settings.MARGIN if Settings.AVOIDANCE == "reroll" else 0
            x = random.uniform(gap, self.bot.arena_width - gap)
            y = random.uniform(gap, self.bot.arena_height - gap)
            self.navigator.set_destination(x, y)
            self.has_destination = True
        self.navigator.go_to_destination()

    def orbit(self, x: float, y: float) -> None:
        if random.random() < Settings.REVERSAL_CHANCE:
            self.side = -self.side
        # Along the circle, leaning out when too near and in when too far.
        too_far = self.bot.distance_to(x, y) / Settings.DISTANCE - 1
        lean = clamp(math.degrees(2 * too_far), -50, 50)
        desired = self.bot.direction_to(x, y) - self.side * (90 - lean)
        direction = self.navigator.smooth_as_set(desired, self.side)
        self.navigator.drive(direction, Settings.MAX_SPEED)

        turned = self.side * self.bot.normalize_relative_angle(direction - desired)
        cut_off = self.bot.speed == 0 or turned < -50 or turned > 90 - lean
        if cut_off and self.bot.turn_number >= self.keep_side_until:
            self.side = -self.side
            self.keep_side_until = self.bot.turn_number + COMMITMENT_TURNS
