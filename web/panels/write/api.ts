// The part of Robocode's API that the editor offers, each member with a line of help.

/** Help, by how the member is written: `ahead(distance)` or `PI`. */
export type Members = Readonly<Record<string, string>>;

const turns: Members = {
  'turnRight(degrees)': 'Turns the tank clockwise, with its gun and radar.',
  'turnLeft(degrees)': 'Turns the tank anticlockwise, with its gun and radar.',
  'turnGunRight(degrees)': 'Turns the gun clockwise, with its radar.',
  'turnGunLeft(degrees)': 'Turns the gun anticlockwise, with its radar.',
  'turnRadarRight(degrees)': 'Turns the radar clockwise.',
  'turnRadarLeft(degrees)': 'Turns the radar anticlockwise.',
};

const actions: Members = {
  'ahead(distance)': 'Drives forwards. A tank is 36 units wide.',
  'back(distance)': 'Drives backwards. A tank is 36 units wide.',
  ...turns,
  'fire(power)':
    'Fires if the gun is cool. Power is 0.1 to 3: more does more damage, but is slower.',
  'fireBullet(power)': 'Fires, and gives you the Bullet, or null if the gun was hot.',
  'stop()': 'Stops moving and turning, and remembers what was left to do.',
  'resume()': 'Goes on with what stop() interrupted.',
};

const headings: Members = {
  'getHeading()': 'Where the tank points, in degrees clockwise from north.',
  'getGunHeading()': 'Where the gun points, in degrees clockwise from north.',
  'getRadarHeading()': 'Where the radar points, in degrees clockwise from north.',
};

const turnsLeft: Members = {
  'getTurnRemaining()': 'How far the tank still has to turn, in degrees.',
  'getGunTurnRemaining()': 'How far the gun still has to turn, in degrees.',
  'getRadarTurnRemaining()': 'How far the radar still has to turn, in degrees.',
};

const derived = (members: Members, change: (name: string, help: string) => string[]): Members =>
  Object.fromEntries(Object.entries(members).map(([name, help]) => change(name, help)));

const inRadians = (members: Members): Members =>
  derived(members, (name, help) => [
    name.replace('(', 'Radians(').replace('degrees', 'radians'),
    help.replace('degrees', 'radians'),
  ]);

const withRadians = (members: Members): Members => ({ ...members, ...inRadians(members) });

const notWaiting = (members: Members): Members =>
  derived(members, (name, help) => [
    `set${name.replace(/^./, (first) => first.toUpperCase())}`,
    `${help} It does not wait: it starts at the next execute().`,
  ]);

const robot: Members = {
  ...actions,
  ...headings,
  'doNothing()': 'Waits for one tick.',
  'scan()': 'Looks with the radar at once. If it sees a robot, onScannedRobot starts again.',
  'getX()': 'How far the tank is from the left wall.',
  'getY()': 'How far the tank is from the bottom wall.',
  'getVelocity()': 'Its speed, up to 8 units a tick. It is negative when driving backwards.',
  'getEnergy()': 'The energy that is left. A round begins with 100.',
  'getGunHeat()': 'The gun can fire only when this is 0.',
  'getGunCoolingRate()': 'The heat that the gun loses in a tick.',
  'getBattleFieldWidth()': 'The width of the arena.',
  'getBattleFieldHeight()': 'The height of the arena.',
  'getWidth()': 'The width of the tank, which is 36.',
  'getHeight()': 'The length of the tank, which is 36.',
  'getOthers()': 'How many enemies are still alive.',
  'getName()': 'The name of this robot.',
  'getTime()': 'The ticks since this round began.',
  'getRoundNum()': 'The number of this round. The first is 0.',
  'getNumRounds()': 'How many rounds the battle has.',
  'setAdjustGunForRobotTurn(true)': 'The gun keeps its direction when the tank turns.',
  'setAdjustRadarForGunTurn(true)': 'The radar keeps its direction when the gun turns.',
  'setAdjustRadarForRobotTurn(true)': 'The radar keeps its direction when the tank turns.',
  'setColors(body, gun, radar)': 'Paints the tank. It needs import java.awt.Color.',
  'setAllColors(color)': 'Paints every part in one colour.',
  'setBodyColor(color)': 'Paints the body.',
  'setGunColor(color)': 'Paints the gun.',
  'setRadarColor(color)': 'Paints the radar.',
  'setBulletColor(color)': 'Paints the bullets.',
  'setScanColor(color)': 'Paints the radar’s beam.',
  'setDebugProperty(name, text)': 'Shows that text in the Debugger tab, until you change it.',
  'getGraphics()': 'Gives a Graphics2D that draws on the floor, for this tick.',
  out: 'The console. Try out.println("Hello").',
};

const advancedRobot: Members = {
  ...robot,
  ...inRadians({ ...turns, ...headings }),
  ...notWaiting({ ...actions, ...inRadians(turns) }),
  ...withRadians(turnsLeft),
  'execute()': 'Plays one tick of all that you have set, such as setAhead and setFire.',
  'getDistanceRemaining()': 'How far the tank still has to drive.',
  'setMaxVelocity(speed)': 'Limits its speed, from 0 to 8.',
  'setMaxTurnRate(degrees)': 'Limits how far the tank turns in a tick, from 0 to 10.',
  'waitFor(condition)': 'Plays on until the Condition is true.',
  'addCustomEvent(condition)': 'Has onCustomEvent called whenever the Condition is true.',
  'removeCustomEvent(condition)': 'Stops testing that Condition.',
  'setInterruptible(true)': 'Lets a new event of the same priority start this handler again.',
  'setEventPriority(eventClass, priority)': 'Events with a higher priority, up to 99, come first.',
  'getAllEvents()': 'The events that are waiting to be handled.',
  'clearAllEvents()': 'Throws away the events that are waiting.',
  'getDataFile(name)': 'A file in the robot’s own folder, which lasts for the battle.',
};

const rateControlRobot: Members = {
  ...advancedRobot,
  'setVelocityRate(speed)': 'Keeps driving at this speed, from -8 to 8.',
  'setTurnRate(degrees)': 'Keeps turning the tank this far in each tick.',
  'setGunRotationRate(degrees)': 'Keeps turning the gun this far in each tick.',
  'setRadarRotationRate(degrees)': 'Keeps turning the radar this far in each tick.',
};

const juniorRobot: Members = {
  ...Object.fromEntries(
    Object.entries(actions).filter(([name]) => !/Radar|Bullet|stop|resume/.test(name)),
  ),
  'turnTo(angle)': 'Turns the tank to face that way. North is 0, and east is 90.',
  'turnGunTo(angle)': 'Turns the gun to face that way. North is 0, and east is 90.',
  'bearGunTo(angle)': 'Turns the gun to that angle from the front of the tank.',
  'turnAheadLeft(distance, degrees)': 'Drives forwards in a curve to the left.',
  'turnAheadRight(distance, degrees)': 'Drives forwards in a curve to the right.',
  'turnBackLeft(distance, degrees)': 'Drives backwards in a curve to the left.',
  'turnBackRight(distance, degrees)': 'Drives backwards in a curve to the right.',
  'doNothing()': 'Waits for one tick.',
  'setColors(body, gun, radar)': 'Paints the tank, in colours such as red, blue and 0xFF8800.',
  energy: 'The energy that is left.',
  robotX: 'How far the tank is from the left wall.',
  robotY: 'How far the tank is from the bottom wall.',
  heading: 'Where the tank points, in degrees clockwise from north.',
  gunHeading: 'Where the gun points, in degrees clockwise from north.',
  gunReady: 'Whether the gun is cool enough to fire.',
  others: 'How many enemies are still alive.',
  fieldWidth: 'The width of the arena.',
  fieldHeight: 'The height of the arena.',
  scannedAngle: 'The direction of the enemy that was seen, from north.',
  scannedBearing: 'The direction of the enemy that was seen, from the front of the tank.',
  scannedDistance: 'How far away the enemy that was seen is.',
  scannedEnergy: 'The energy of the enemy that was seen.',
  hitByBulletBearing: 'Where the last bullet came from, measured from the front of the tank.',
  hitWallBearing: 'Where the wall that was hit is, measured from the front of the tank.',
};

/** What a robot can use with no dot, by the class that it extends. */
export const robotClasses: Readonly<Record<string, Members>> = {
  Robot: robot,
  AdvancedRobot: advancedRobot,
  TeamRobot: advancedRobot,
  RateControlRobot: rateControlRobot,
  JuniorRobot: juniorRobot,
};

/** The methods that the game calls, as a robot declares them. */
export const handlers: Members = {
  'onScannedRobot(ScannedRobotEvent e)': 'Called when the radar sees a robot.',
  'onHitByBullet(HitByBulletEvent e)': 'Called when a bullet hits you.',
  'onHitWall(HitWallEvent e)': 'Called when you drive into a wall.',
  'onHitRobot(HitRobotEvent e)': 'Called when you and another robot collide.',
  'onBulletHit(BulletHitEvent e)': 'Called when your bullet hits a robot.',
  'onBulletMissed(BulletMissedEvent e)': 'Called when your bullet hits a wall.',
  'onBulletHitBullet(BulletHitBulletEvent e)': 'Called when your bullet hits another bullet.',
  'onRobotDeath(RobotDeathEvent e)': 'Called when another robot is destroyed.',
  'onWin(WinEvent e)': 'Called when you win a round.',
  'onDeath(DeathEvent e)': 'Called when you are destroyed.',
  'onRoundEnded(RoundEndedEvent e)': 'Called when a round ends.',
  'onStatus(StatusEvent e)': 'Called on every tick.',
  'onPaint(java.awt.Graphics2D g)': 'Called on every tick, to draw on the floor.',
  'onCustomEvent(CustomEvent e)': 'Called when a Condition of an AdvancedRobot is true.',
};

export const juniorHandlers: Members = Object.fromEntries(
  Object.entries(handlers)
    .filter(([name]) => /^on(Scanned|Hit)/.test(name))
    .map(([name, help]) => [name.replace(/\(.*/, '()'), help]),
);

const event: Members = { 'getTime()': 'The tick of this round on which it happened.' };
const bearingOf = (what: string): Members =>
  withRadians({
    'getBearing()': `Where ${what} is, in degrees from the front of your tank. Right is positive.`,
  });
const headingOf = (what: string): Members =>
  withRadians({ 'getHeading()': `Where ${what} is heading, in degrees clockwise from north.` });
const otherName: Members = { ...event, 'getName()': 'The name of the other robot.' };
const otherRobot: Members = { ...otherName, 'getEnergy()': 'The energy of the other robot.' };
const ownBullet: Members = { ...event, 'getBullet()': 'The Bullet that you fired.' };
const flight: Members = {
  ...headingOf('the bullet'),
  'getPower()': 'The power of the bullet, from 0.1 to 3.',
  'getVelocity()': 'The speed of the bullet, in units a tick.',
  'getName()': 'The name of the robot that fired it.',
};

/** What may follow a dot, by the type of what is before it. */
export const types: Readonly<Record<string, Members>> = {
  ScannedRobotEvent: {
    ...otherRobot,
    ...bearingOf('the enemy'),
    ...headingOf('the enemy'),
    'getDistance()': 'How far away the enemy is, from centre to centre.',
    'getVelocity()': 'The enemy’s speed. It is negative when driving backwards.',
  },
  HitByBulletEvent: {
    ...event,
    ...flight,
    ...bearingOf('the shooter’s side'),
    'getBullet()': 'The Bullet that hit you.',
  },
  HitWallEvent: { ...event, ...bearingOf('the wall') },
  HitRobotEvent: {
    ...otherRobot,
    ...bearingOf('the other robot'),
    'isMyFault()': 'Whether you were the one who drove into it.',
  },
  BulletHitEvent: { ...otherRobot, ...ownBullet },
  BulletMissedEvent: ownBullet,
  BulletHitBulletEvent: { ...ownBullet, 'getHitBullet()': 'The Bullet that yours hit.' },
  RobotDeathEvent: otherName,
  WinEvent: event,
  DeathEvent: event,
  RoundEndedEvent: {
    'getRound()': 'The number of the round that ended. The first is 0.',
    'getTurns()': 'How many ticks it lasted.',
  },
  StatusEvent: { ...event, 'getStatus()': 'Where your robot is, and what it is doing.' },
  CustomEvent: { ...event, 'getCondition()': 'The Condition that became true.' },
  Bullet: {
    ...flight,
    'getX()': 'How far the bullet is from the left wall.',
    'getY()': 'How far the bullet is from the bottom wall.',
    'getVictim()': 'The name of the robot that it hit, or null.',
    'isActive()': 'Whether it is still flying.',
  },
  Utils: {
    'normalRelativeAngleDegrees(degrees)': 'The same angle from -180 to 180: the shorter turn.',
    'normalAbsoluteAngleDegrees(degrees)': 'The same angle from 0 to 360.',
    'normalRelativeAngle(radians)': 'The same angle from -π to π: the shorter turn.',
    'normalAbsoluteAngle(radians)': 'The same angle from 0 to 2π.',
    'isNear(a, b)': 'Whether two numbers are almost equal.',
    'getRandom()': 'A source of random numbers.',
  },
  Rules: {
    'getBulletSpeed(power)': 'How fast such a bullet flies: 20 - 3 × power.',
    'getBulletDamage(power)': 'The energy that such a bullet takes from the robot that it hits.',
    'getBulletHitBonus(power)': 'The energy that you get back when such a bullet hits.',
    'getGunHeat(power)': 'The heat that such a shot makes.',
    'getTurnRate(velocity)': 'The most degrees that a tank turns in a tick at that speed.',
    MAX_VELOCITY: 'The top speed: 8 units a tick.',
    MAX_BULLET_POWER: 'The strongest shot: 3.',
    MIN_BULLET_POWER: 'The weakest shot: 0.1.',
    GUN_TURN_RATE: 'The most that a gun turns in a tick: 20 degrees.',
    RADAR_TURN_RATE: 'The most that a radar turns in a tick: 45 degrees.',
  },
  Math: {
    'abs(x)': 'The number without its minus sign.',
    'min(a, b)': 'The smaller of the two.',
    'max(a, b)': 'The larger of the two.',
    'random()': 'A random number from 0 up to 1.',
    'signum(x)': '1 for a positive number, -1 for a negative one, and 0 for 0.',
    'sqrt(x)': 'The square root.',
    'hypot(dx, dy)': 'The distance to a point that is dx across and dy up.',
    'sin(radians)': 'For a heading, how far east one step goes.',
    'cos(radians)': 'For a heading, how far north one step goes.',
    'asin(x)': 'The angle, in radians, that has this sine.',
    'atan2(dx, dy)': 'The heading, in radians, to a point that is dx across and dy up.',
    'toRadians(degrees)': 'The same angle in radians.',
    'toDegrees(radians)': 'The same angle in degrees.',
    PI: 'Half a turn, in radians.',
  },
  Color: Object.fromEntries(
    'black blue cyan gray green magenta orange pink red white yellow'
      .split(' ')
      .map((name) => [name, 'A colour. It needs import java.awt.Color.']),
  ),
  out: {
    'println(text)': 'Writes a line in the console.',
    'print(text)': 'Writes in the console, and stays on the same line.',
  },
};
