"""Made with Tanklab. Angles are degrees: 0 is east, and a left turn is positive."""

import math

from robocode_tank_royale.bot_api import Bot
from robocode_tank_royale.bot_api.events import (
    GameStartedEvent,
    HitBotEvent,
    ScannedBotEvent,
    TickEvent,
)

from gun import Gun
from movement import Movement

HALF_BOT = 18
FASTEST_RADAR_TURN = 45


class OwnTurn:
    """Lets a turn that you ordered yourself, such as turn_gun_left(360), go first."""

    under_way = False

    def is_over(self, remaining: float) -> bool:
        """It waits for one tick more, without which your call might never return."""
        was = self.under_way
        self.under_way = remaining != 0 and math.isfinite(remaining)
        return not self.under_way and not was


class MyRobot(Bot):
    def on_game_started(self, event: GameStartedEvent) -> None:
        self.gun = Gun(self)
        self.round = 0

    def run(self) -> None:
        """Your own code goes here. The bot drives on, whatever this waits for."""

    def on_tick(self, event: TickEvent) -> None:
        if event.round_number != self.round:
            self.start_round(event.round_number)
        for each in event.events:
            if isinstance(each, HitBotEvent):
                self.movement.back_away_from(each.x, each.y)
        enemy = self.nearest_scanned(event)
        self.movement.move(enemy)
        if self.gun_turn.is_over(self.gun_turn_remaining):
            self.gun.aim_and_fire(enemy)
        if self.radar_turn.is_over(self.radar_turn_remaining):
            self.lock_radar(enemy)

    def start_round(self, number: int) -> None:
        self.round = number
        self.adjust_gun_for_body_turn = True
        self.adjust_radar_for_body_turn = True
        self.adjust_radar_for_gun_turn = True
        self.movement = Movement(self)
        self.gun_turn = OwnTurn()
        self.radar_turn = OwnTurn()

    def nearest_scanned(self, tick: TickEvent) -> ScannedBotEvent | None:
        scans = [each for each in tick.events if isinstance(each, ScannedBotEvent)]
        enemies = [scan for scan in scans if not self.is_teammate(scan.scanned_bot_id)]
        return min(enemies, key=lambda scan: self.distance_to(scan.x, scan.y), default=None)

    def lock_radar(self, enemy: ScannedBotEvent | None) -> None:
        if enemy is None:
            self.radar_turn_rate = FASTEST_RADAR_TURN
            return
        # Passing the enemy by more than it can move keeps it in the beam.
        turn = self.radar_bearing_to(enemy.x, enemy.y)
        beyond = math.degrees(math.atan2(HALF_BOT, self.distance_to(enemy.x, enemy.y)))
        self.radar_turn_rate = turn + math.copysign(beyond, turn)


if __name__ == "__main__":
    MyRobot().start()
