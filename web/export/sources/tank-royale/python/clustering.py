"""Dynamic Clustering, as the textbook has it. Angles here are radians, but for the result."""

import heapq
import math
from collections import defaultdict, deque
from typing import NamedTuple

from robocode_tank_royale.bot_api import Bot
from robocode_tank_royale.bot_api.events import ScannedBotEvent

from navigator import Point
from settings import Settings

BOT_WIDTH = 36
TOP_SPEED = 8
MOST_RECORDS = 10_000  # Python can scan this many within a turn.
GUESS_FACTORS = [step / 30 for step in range(-30, 31)]

Features = tuple[float, float, float, float]


class Wave(NamedTuple):
    features: Features
    fire_turn: int
    origin: Point
    bearing: float
    lateral_direction: int


class Record(NamedTuple):
    features: Features
    guess_factor: float


def bearing_of(origin: Point, enemy: ScannedBotEvent) -> float:
    return math.atan2(enemy.y - origin[1], enemy.x - origin[0])


class Clustering:
    def __init__(self, bot: Bot, bullet_speed: float) -> None:
        self.bot = bot
        self.bullet_speed = bullet_speed
        self.escape_angle = math.asin(TOP_SPEED / bullet_speed)
        self.logs: dict[int, deque[Record]] = defaultdict(lambda: deque(maxlen=MOST_RECORDS))
        self.waves: list[Wave] = []
        self.last_seen = (0, 0)  # Which enemy, and on which turn.
        self.lateral_direction = 1
        self.guess_factor = 0.0

    def aim(self, origin: Point, enemy: ScannedBotEvent) -> float:
        """Call it on every scan, to learn. It gives the heading to fire on, in degrees."""
        log = self.logs[enemy.scanned_bot_id]
        self.break_waves(enemy, log)
        wave = self.describe(origin, enemy)
        self.waves.append(wave)
        # Only the turns just before a shot need a search.
        if log and self.bot.gun_heat <= 2 * self.bot.gun_cooling_rate:
            neighbors = self.find_neighbors(wave.features, log)
            bot_width = BOT_WIDTH / max(math.dist(origin, (enemy.x, enemy.y)), BOT_WIDTH)
            self.guess_factor = self.peak(neighbors, bot_width / self.escape_angle)
        offset = wave.lateral_direction * self.guess_factor * self.escape_angle
        return math.degrees(wave.bearing + offset)

    def describe(self, origin: Point, enemy: ScannedBotEvent) -> Wave:
        bearing = bearing_of(origin, enemy)
        course = math.radians(enemy.direction) - bearing
        lateral, advancing = enemy.speed * math.sin(course), -enemy.speed * math.cos(course)
        if abs(lateral) > 1e-6:
            self.lateral_direction = 1 if lateral > 0 else -1
        right, top = self.bot.arena_width, self.bot.arena_height
        features = (
            math.dist(origin, (enemy.x, enemy.y)) / 1200,
            abs(lateral) / TOP_SPEED,
            advancing / (2 * TOP_SPEED),
            min(enemy.x, right - enemy.x, enemy.y, top - enemy.y) / 400,
        )
        return Wave(features, enemy.turn_number + 1, origin, bearing, self.lateral_direction)

    def break_waves(self, enemy: ScannedBotEvent, log: deque[Record]) -> None:
        # A wave teaches nothing if it may have broken unseen, or in the round before.
        if self.last_seen != (enemy.scanned_bot_id, enemy.turn_number - 1):
            self.waves = []
        self.last_seen = (enemy.scanned_bot_id, enemy.turn_number)
        flying = []
        for wave in self.waves:
            front = self.bullet_speed * (enemy.turn_number + 1 - wave.fire_turn)
            if front < math.dist(wave.origin, (enemy.x, enemy.y)):
                flying.append(wave)
                continue
            offset = math.remainder(bearing_of(wave.origin, enemy) - wave.bearing, math.tau)
            log.append(Record(wave.features, wave.lateral_direction * offset / self.escape_angle))
        self.waves = flying

    @staticmethod
    def find_neighbors(features: Features, log: deque[Record]) -> list[tuple[float, float]]:
        """The distance and the GuessFactor of each of the k most alike records."""
        measured = ((math.dist(features, then), guess_factor) for then, guess_factor in log)
        return heapq.nsmallest(Settings.K, measured, key=lambda neighbor: neighbor[0])

    @staticmethod
    def peak(neighbors: list[tuple[float, float]], bot_width: float) -> float:
        """Each neighbour adds a bump at its GuessFactor, the higher the nearer it is."""
        bandwidth = Settings.BANDWIDTH * bot_width

        def density(at: float) -> float:
            return sum(
                math.exp(-(((at - guess_factor) / bandwidth) ** 2) / 2) / (distance + 0.01)
                for distance, guess_factor in neighbors
            )

        return max(GUESS_FACTORS, key=density)
