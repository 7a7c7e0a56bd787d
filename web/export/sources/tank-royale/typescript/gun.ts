// A gun fires before it turns. So this aims a turn ahead, and fires once it is on that heading.
import type { Bot, ScannedBotEvent } from '@robocode.dev/tank-royale-bot-api';
import { clamp, type Point, project, RADIANS_PER_DEGREE } from './navigator.js';
import { Settings } from './settings.js';

const HALF_BOT = 18;
const BULLET_SPEED = 20 - 3 * Settings.FIRE_POWER;
const ON_TARGET_DEGREES = 0.5;

export class Gun {
  private readonly bot: Bot;
  private lastScan: ScannedBotEvent | undefined;
  private heading = 0;

  constructor(bot: Bot) {
    this.bot = bot;
  }

  aimAndFire(enemy: ScannedBotEvent | undefined): void {
    const { bot } = this;
    if (!enemy || Settings.GUN === 'none') {
      this.lastScan = undefined;
      bot.setGunTurnRate(0);
      return;
    }
    if (this.lastScan && Math.abs(bot.calcGunBearing(this.heading)) < ON_TARGET_DEGREES) {
      bot.setFire(Settings.FIRE_POWER);
    }
    this.heading = this.aim(enemy);
    bot.setGunTurnRate(bot.calcGunBearing(this.heading));
    this.lastScan = enemy;
  }

  /** At where the enemy will meet the bullet if it keeps on as it is, stopping at walls. */
  private aim(enemy: ScannedBotEvent): number {
    const { bot, lastScan } = this;
    const [fromX, fromY] = project([bot.getX(), bot.getY()], bot.getDirection(), bot.getSpeed());
    const speed = Settings.GUN === 'head-on' ? 0 : enemy.speed;
    const turn = Settings.GUN === 'circular' && lastScan ? enemy.direction - lastScan.direction : 0;

    let { x, y, direction } = enemy;
    for (let flown = 0; flown < Math.hypot(x - fromX, y - fromY); flown += BULLET_SPEED) {
      [x, y] = this.onFloor(project([x, y], direction, speed));
      direction += turn;
    }
    return Math.atan2(y - fromY, x - fromX) / RADIANS_PER_DEGREE;
  }

  private onFloor([x, y]: Point): Point {
    return [
      clamp(x, HALF_BOT, this.bot.getArenaWidth() - HALF_BOT),
      clamp(y, HALF_BOT, this.bot.getArenaHeight() - HALF_BOT),
    ];
  }
}
