"""A gun fires before it turns. So this aims a turn ahead, and fires once it is on that heading."""

import math

from robocode_tank_royale.bot_api import Bot
from robocode_tank_royale.bot_api.events import ScannedBotEvent

from clustering import Clustering
from navigator import Point, clamp
from settings import Settings

HALF_BOT = 18
BULLET_SPEED = 20 - 3 * Settings.FIRE_POWER
ON_TARGET_DEGREES = 0.5


def project(point: Point, direction: float, units: float) -> Point:
    angle = math.radians(direction)
    return point[0] + units * math.cos(angle), point[1] + units * math.sin(angle)


class Gun:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.clustering = Clustering(bot, BULLET_SPEED)
        self.last_scan: ScannedBotEvent | None = None
        self.heading = 0.0

    def aim_and_fire(self, enemy: ScannedBotEvent | None) -> None:
        bot = self.bot
        if enemy is None or Settings.GUN == "none":
            self.last_scan = None
            bot.gun_turn_rate = 0
            return
        if self.last_scan and abs(bot.calc_gun_bearing(self.heading)) < ON_TARGET_DEGREES:
            bot.set_fire(Settings.FIRE_POWER)
        origin = project((bot.x, bot.y), bot.direction, bot.speed)
        if Settings.GUN == "clustering":
            self.heading = self.clustering.aim(origin, enemy)
        else:
            x, y = (enemy.x, enemy.y) if Settings.GUN == "head-on" else self.predict(origin, enemy)
            self.heading = math.degrees(math.atan2(y - origin[1], x - origin[0]))
        bot.gun_turn_rate = bot.calc_gun_bearing(self.heading)
        self.last_scan = enemy

    def predict(self, origin: Point, enemy: ScannedBotEvent) -> Point:
        """Where the enemy will meet the bullet if it keeps on as it is, stopping at walls."""
        turn = 0.0
        if Settings.GUN == "circular" and self.last_scan:
            turn = self.bot.normalize_relative_angle(enemy.direction - self.last_scan.direction)
        x, y, direction = enemy.x, enemy.y, enemy.direction
        flown = 0.0
        while flown < math.dist(origin, (x, y)):
            x, y = project((x, y), direction, enemy.speed)
            x = clamp(x, HALF_BOT, self.bot.arena_width - HALF_BOT)
            y = clamp(y, HALF_BOT, self.bot.arena_height - HALF_BOT)
            direction += turn
            flown += BULLET_SPEED
        return x, y
