// Steering for Tank Royale. Angles are degrees: 0 is east, and a left turn is positive.
// In your bot's run():
//
//     const navigator = new Navigator(this);
//     navigator.setDestination(400, 300); // @if !route
//     while (this.isRunning()) {
//       navigator.followRoute(); // @if route
//       navigator.goToDestination(); // @if !route
//       this.go();
//     }

import { type Bot, Constants } from '@robocode.dev/tank-royale-bot-api';

type Point = [x: number, y: number];

// @if route
const ROUTE: [Point, ...Point[]] = [
  [700, 500], // @set waypoints
];
// @end
// @if limited
const SPEED_LIMIT = 6; // @set maxSpeed
// @end
// @if margin
const MARGIN = 30; // @set margin
// @end
// @if smoothing
const LOOKAHEAD = 140; // @set lookahead
// @if stepwise
const STEP = 5; // @set step
// @end
const COUNTERCLOCKWISE = 1; // @if !clockwise
const CLOCKWISE = -1; // @if !counterclockwise
const ROUNDING = 1e-9;
// @end
const FLOW_REACH = 60; // @if flow|settles
const STOP_REACH = 1;
const TURN_LOST_PER_SPEED = 0.75;
const RADIANS_PER_DEGREE = Math.PI / 180;

export class Navigator {
  private readonly bot: Bot;
  private destination: Point = [0, 0];
  private chosen: Point = [0, 0]; // @if settles
  private reach = 0; // @if flow
  private waypoint = 0; // @if route
  private enemy?: Point; // @if enemy

  constructor(bot: Bot) {
    this.bot = bot;
    this.setDestination(...ROUTE[0]); // @if route
  }

  // @if route
  followRoute(): void {
    //: while (this.hasArrived() && this.waypoint < ROUTE.length - 1) { // @if !flow
    // @if flow
    for (let taken = 0; taken < ROUTE.length && this.hasArrived(); taken++) {
      this.waypoint = (this.waypoint + 1) % ROUTE.length;
      // @else
      this.waypoint++;
      // @end
      this.setDestination(...(ROUTE[this.waypoint] as Point));
    }
    this.goToDestination();
  }
  // @end

  setDestination(x: number, y: number): void {
    this.destination = this.clamp(x, y); // @if clamps
    // @if projects
    // Pull the point back along the line from the bot, or from the centre if the bot is unsafe.
    const safe = this.clearance(this.bot.getX(), this.bot.getY()) >= 0;
    const fromX = safe ? this.bot.getX() : this.bot.getArenaWidth() / 2;
    const fromY = safe ? this.bot.getY() : this.bot.getArenaHeight() / 2;
    const [safeX, safeY] = this.clamp(x, y);
    const shareX = x === fromX ? 1 : (safeX - fromX) / (x - fromX);
    const shareY = y === fromY ? 1 : (safeY - fromY) / (y - fromY);
    const share = Math.min(shareX, shareY);
    const pulled: Point = [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
    this.destination = share === 1 ? [x, y] : this.clamp(...pulled);
    // @end
    this.destination = this.chosen = [x, y]; // @if settles
    this.destination = [x, y]; // @if !margin
    // @if flow
    // A short leg is still driven for half its length.
    this.reach = Math.min(Math.max(this.remaining() / 2, Constants.MAX_SPEED), FLOW_REACH);
    // @end
  }

  hasArrived(): boolean {
    this.settleForSafePoint(); // @if settles
    // @if !flow
    //: const canStop = Math.abs(this.bot.getSpeed()) <= -Constants.DECELERATION;
    //: return this.remaining() <= STOP_REACH && canStop;
    // @end
    return this.remaining() <= this.reach; // @if flow
  }

  goToDestination(): void {
    this.settleForSafePoint(); // @if settles
    const distance = this.remaining();
    if (distance <= STOP_REACH) {
      this.drive(this.bot.getDirection(), 0);
      return;
    }
    let direction = this.bot.directionTo(...this.destination); // @if smoothing
    //: const direction = this.bot.directionTo(...this.destination); // @if !smoothing
    const speed = Math.min(
      Constants.MAX_SPEED, // @if !limited
      SPEED_LIMIT, // @if limited
      this.corneringSpeed(distance, direction),
      this.arrivalSpeed(distance), // @if !flow
    );
    // @if smoothing
    // The probe would overshoot a near destination, and the bot would never arrive.
    //: const nearlyThere = distance < LOOKAHEAD; // @if !settles
    const nearlyThere = distance < LOOKAHEAD && this.clearance(...this.destination) >= 0; // @if settles
    if (!nearlyThere) direction = this.smooth(direction, COUNTERCLOCKWISE); // @if counterclockwise
    if (!nearlyThere) direction = this.smooth(direction, CLOCKWISE); // @if clockwise
    if (!nearlyThere) direction = this.smooth(direction, COUNTERCLOCKWISE, CLOCKWISE); // @if nearest
    if (!nearlyThere) direction = this.smoothRoundEnemy(direction); // @if keepsOrbit
    if (!nearlyThere) direction = this.smoothAwayFromEnemy(direction); // @if turnsAway
    // @end
    this.drive(direction, speed);
  }

  // @if reverse
  /** Turns to a direction or, if that is more than 90 degrees away, backs along it. */
  // @end
  drive(direction: number, speed: number): void {
    const turn = this.bot.calcBearing(direction);
    // @if reverse
    const backs = Math.abs(turn) > 90;
    this.bot.setTurnRate(backs ? this.bot.normalizeRelativeAngle(turn + 180) : turn);
    this.bot.setTargetSpeed(backs ? -speed : speed);
    // @else
    this.bot.setTurnRate(turn);
    this.bot.setTargetSpeed(speed);
    // @end
  }

  // @if smoothing
  /** Wall smoothing: the least turn, to one of these sides, that keeps the probe safe. */
  smooth(desired: number, ...sides: number[]): number {
    if (this.isLegal(desired)) return desired;
    // @if stepwise
    for (let turn = STEP; turn < 360; turn += STEP) {
      for (const side of sides) {
        if (this.isLegal(desired + side * turn)) return desired + side * turn;
      }
    }
    //: return desired; // No direction is legal.
    // @else
    const [x, y] = [this.bot.getX(), this.bot.getY()];
    // East, north, west, south.
    const toWall = [this.bot.getArenaWidth() - x, this.bot.getArenaHeight() - y, x, y];
    // If no direction is legal, make for the nearest safe point.
    let best = this.clearance(x, y) >= 0 ? desired : this.bot.directionTo(...this.clamp(x, y));
    let leastTurn = 360;
    for (const side of sides) {
      for (const [wall, distance] of toWall.entries()) {
        const cosine = (distance - MARGIN) / LOOKAHEAD;
        if (Math.abs(cosine) > 1) continue;
        // In this direction, the probe ends just on that wall's margin.
        const direction = 90 * wall + (side * Math.acos(cosine)) / RADIANS_PER_DEGREE;
        const turn = this.bot.normalizeAbsoluteAngle(side * (direction - desired));
        if (turn < leastTurn - ROUNDING && this.isLegal(direction)) {
          best = direction;
          leastTurn = turn;
        }
      }
    }
    return best;
    // @end
  }

  private isLegal(direction: number): boolean {
    const tipX = this.bot.getX() + LOOKAHEAD * Math.cos(direction * RADIANS_PER_DEGREE);
    const tipY = this.bot.getY() + LOOKAHEAD * Math.sin(direction * RADIANS_PER_DEGREE);
    return this.clearance(tipX, tipY) >= -ROUNDING;
  }
  // @end

  // @if enemy
  /** Call this from onScannedBot. */
  setEnemy(x: number, y: number): void {
    this.enemy = [x, y];
  }
  // @end

  // @if keepsOrbit
  private smoothRoundEnemy(desired: number): number {
    if (!this.enemy) return this.smooth(desired, COUNTERCLOCKWISE, CLOCKWISE);
    const speed = this.bot.getSpeed();
    const travel = speed === 0 ? desired : this.bot.getDirection() + (speed < 0 ? 180 : 0);
    // With the enemy on the left, a left turn keeps the bot going round it.
    const bearing = this.bot.normalizeRelativeAngle(this.bot.directionTo(...this.enemy) - travel);
    return this.smooth(desired, bearing < 0 ? CLOCKWISE : COUNTERCLOCKWISE);
  }
  // @end

  // @if turnsAway
  private smoothAwayFromEnemy(desired: number): number {
    if (!this.enemy) return this.smooth(desired, COUNTERCLOCKWISE, CLOCKWISE);
    const left = this.smooth(desired, COUNTERCLOCKWISE);
    const right = this.smooth(desired, CLOCKWISE);
    const toEnemy = this.bot.directionTo(...this.enemy);
    const leftGap = Math.abs(this.bot.normalizeRelativeAngle(left - toEnemy));
    const rightGap = Math.abs(this.bot.normalizeRelativeAngle(right - toEnemy));
    return rightGap > leftGap ? right : left;
  }
  // @end

  // @if settles
  /** Smoothing never lets the bot reach an unsafe point, so the nearest safe one stands in. */
  private settleForSafePoint(): void {
    if (this.clearance(...this.chosen) >= 0) return;
    const nearestSafe = this.clamp(...this.chosen);
    const near = Math.max(LOOKAHEAD, FLOW_REACH);
    const isNear = this.bot.distanceTo(...nearestSafe) <= near;
    this.destination = isNear ? nearestSafe : this.chosen;
    if (isNear) this.reach = near; // @if flow
  }
  // @end

  /** Any faster, and the bot would go round its destination for ever. */
  private corneringSpeed(distance: number, direction: number): number {
    const bearing = this.bot.calcBearing(direction) * RADIANS_PER_DEGREE;
    const sideways = distance * Math.abs(Math.sin(bearing));
    // @if flow
    const slack = 0.9 * this.reach;
    if (sideways <= slack) return Constants.MAX_SPEED;
    const curvature = (2 * (sideways - slack)) / (distance ** 2 - slack ** 2);
    // @else
    //: const curvature = (2 * sideways) / distance ** 2;
    // @end
    return Constants.MAX_TURN_RATE / (curvature / RADIANS_PER_DEGREE + TURN_LOST_PER_SPEED);
  }

  // @if !flow
  /** The highest speed from which braking ends exactly this far ahead. */
  private arrivalSpeed(distance: number): number {
    const braking = -Constants.DECELERATION;
    const ticks = Math.ceil((Math.sqrt((8 * distance) / braking + 1) - 1) / 2);
    return distance / ticks + (braking * (ticks - 1)) / 2;
  }
  // @end

  private remaining(): number {
    return this.bot.distanceTo(...this.destination);
  }

  // @if clearance
  /** How far a point is inside the safe rectangle: negative if it is outside. */
  private clearance(x: number, y: number): number {
    const right = this.bot.getArenaWidth() - MARGIN;
    const top = this.bot.getArenaHeight() - MARGIN;
    return Math.min(x - MARGIN, right - x, y - MARGIN, top - y);
  }
  // @end

  // @if margin
  private clamp(x: number, y: number): Point {
    return [
      Math.min(Math.max(x, MARGIN), this.bot.getArenaWidth() - MARGIN),
      Math.min(Math.max(y, MARGIN), this.bot.getArenaHeight() - MARGIN),
    ];
  }
  // @end
}
