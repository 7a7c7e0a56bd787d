// Other answers to the course's exercises. Most are a solution with a few words changed.
import { builtInExercise } from '../../../../web/exercises/built-in.ts';

const solution = (id) => builtInExercise(id).solution;

/** Each change is a class, some text in it, and what takes its place. Any space matches any. */
export function changed(files, ...changes) {
  const result = { ...files };
  for (const [name, before, after] of changes) {
    const path = `my/${name}.java`;
    const pattern = new RegExp(before.replace(/[^\w ]/g, '\\$&').replaceAll(' ', '\\s+'));
    if (!pattern.test(result[path])) throw new Error(`${path} does not hold: ${before}`);
    result[path] = result[path].replace(pattern, after);
  }
  return result;
}

const edit = (id, ...changes) => changed(solution(id), ...changes);

const robot = (run, onScan = '', base = 'AdvancedRobot') => ({
  'my/MyRobot.java': `package my;
import robocode.*;
import robocode.util.Utils;
public class MyRobot extends ${base} {
  public void run() { ${run} }
  public void onScannedRobot(ScannedRobotEvent e) { ${onScan} }
}`,
});
const simple = (run, onScan) => robot(run, onScan, 'Robot');

/** That exercise's gun, on a tank that stands still. */
const gunOf = (id) => ({
  ...solution(id),
  'my/MyRobot.java': solution('waves')['my/MyRobot.java'],
});

const toCentre = `double turn = Utils.normalRelativeAngle(Math.atan2(400 - getX(), 300 - getY()) - getHeadingRadians());
  double distance = Math.hypot(400 - getX(), 300 - getY());`;
const turnThenDrive = robot(`${toCentre} turnRightRadians(turn); ahead(distance);`);
const circling = robot('while (true) { setAhead(100); setTurnRight(90); execute(); }');
const drivingUpClose = changed(gunOf('head-on'), [
  'MyRobot',
  'gun.aim(enemy);',
  'gun.aim(enemy); driver.drive(enemy.bearing, enemy.distance - 50);',
]);
const lookahead = (length) => ['Driver', 'LOOKAHEAD = 140', `LOOKAHEAD = ${length}`];
const margin = (width) => ['Driver', 'MARGIN = 30', `MARGIN = ${width}`];
const power = (it) => ['Gun', 'POWER = 2', `POWER = ${it}`];
const k = (was, is) => ['Log', `K = ${was}`, `K = ${is}`];
const neverFiring = ['MyRobot', 'gun.aim(enemy);', ''];
const overshoot = 'turn + Math.copySign(0.2, turn)';

/** Right, and not what the solution does. */
export const otherWays = {
  'drive-ahead': { 'five short drives': simple('for (int i = 0; i < 5; i++) ahead(50);') },
  'first-shots': {
    'turning the body': simple('turnRight(90); while (true) fire(3);'),
  },
  'beat-sitting-duck': {
    'the example that scans': builtInExercise('example-scan').starter,
    'a slow search': simple('while (true) turnGunRight(2);', 'fire(1);'),
    'a search with the body': simple('while (true) turnRight(360);', 'fire(3);'),
  },
  'all-at-once': {
    'a gun that does not turn': edit('all-at-once', ['MyRobot', 'setTurnGunRight(4);', '']),
    'a circle to the left': edit(
      'all-at-once',
      ['MyRobot', 'setTurnRight', 'setTurnLeft'],
      ['MyRobot', 'GunRight', 'GunLeft'],
    ),
    'a gun that spins': edit('all-at-once', ['MyRobot', 'GunRight(4)', 'GunRight(360)']),
  },
  'go-to': { 'turning first, and then driving': turnThenDrive },
  'back-up': {
    'turning first, and then driving': robot(
      `${toCentre} turnRightRadians(Math.atan(Math.tan(turn))); ahead(distance * Math.signum(Math.cos(turn)));`,
    ),
  },
  'wall-smoothing': {
    'a shorter probe and a wider margin': edit('wall-smoothing', lookahead(120), margin(50)),
    'a longer probe': edit('wall-smoothing', lookahead(170), margin(25)),
    'starting from the heading on each tick': edit('wall-smoothing', [
      'MyRobot',
      'angle, 1)',
      'getHeadingRadians(), 1)',
    ]),
    'never backing up': edit('wall-smoothing', ['Driver', 'Math.abs(turn) > Math.PI / 2', 'false']),
    'turning the other way': edit('wall-smoothing', ['MyRobot', 'angle, 1)', 'angle, -1)']),
  },
  'radar-lock': { 'twice the turn': edit('radar-lock', ['MyRobot', overshoot, '2 * turn']) },
  'head-on': { 'strong shots': edit('head-on', power(3)) },
  'linear-aim': {
    'the short formula': edit('linear-aim', [
      'Gun',
      'fireAt(Math.atan2(dx, dy))',
      'fireAt(enemy.bearing + Math.asin(enemy.lateralSpeed / bulletSpeed))',
    ]),
    'strong shots': edit('linear-aim', power(3)),
  },
  'beat-walls': {
    'the other way round': edit('beat-walls', ['MyRobot', 'enemy, 1,', 'enemy, -1,']),
  },
  'beat-spinbot': { 'strong shots': edit('beat-spinbot', power(3)) },
  waves: {
    'waves that break on the near side': edit('waves', ['Gun', '<= 0', '<= 18']),
    'the finished gun': gunOf('peak'),
  },
  log: { 'the finished gun': gunOf('peak') },
  neighbours: {
    'one neighbour': edit('neighbours', k(15, 1)),
    '25 neighbours': edit('neighbours', k(15, 25)),
  },
  peak: {
    'strong shots': edit('peak', power(3)),
    'many neighbours and narrow bumps': edit('peak', k(25, 50), ['Log', '= 0.1', '= 0.05']),
  },
  dodge: {
    'a longer step': edit('dodge', ['MyRobot', '1, 45', '1, 50']),
    'holding fire': edit('dodge', neverFiring),
    surfing: solution('surf'),
  },
  surf: { 'hits that never fade': edit('surf', ['Surfer', '0.8 * sum', 'sum']) },
  'beat-a-surfer': {
    'weak shots all the time': edit('surf', power(0.5)),
    'shots of power 1': edit('surf', power(1)),
  },
};

/** The chapters' common mistakes, and the obvious cheats. */
export const wrongWays = {
  'drive-ahead': { 'driving through the ring': simple('ahead(1000);') },
  'fix-the-errors': { 'deleting the lines that have errors': simple('ahead(200);') },
  'drive-a-square': {
    'one lap only': simple('for (int i = 0; i < 4; i++) { ahead(200); turnRight(90); }'),
  },
  'first-shots': {
    'not waiting for the gun to cool': simple(`turnGunRight(90); ${'fire(1); '.repeat(5)}`),
    'firing without turning': simple('while (true) fire(1);'),
  },
  'beat-sitting-duck': {
    'firing without looking': simple('while (true) { turnGunRight(7); fire(1); }'),
    'looking without firing': simple('while (true) turnGunRight(10);'),
    'a radar that turns without the gun': simple('while (true) turnRadarRight(45);', 'fire(3);'),
    'a misspelt event': changed(solution('beat-sitting-duck'), [
      'MyRobot',
      'onScanned',
      'onScaned',
    ]),
    'one shot, and then waiting': simple(
      'while (getEnergy() == 100) turnGunRight(2);',
      'if (getEnergy() == 100) fire(1);',
    ),
  },
  'all-at-once': {
    'forgetting execute()': edit('all-at-once', ['MyRobot', 'execute();', '']),
    'driving without firing': circling,
  },
  'go-to': {
    'the other game’s bearing': edit('go-to', ['Driver', 'atan2(dx, dy)', 'atan2(dy, dx)']),
    'radians given as degrees': edit('go-to', ['Driver', 'setTurnRightRadians', 'setTurnRight']),
    'not wrapping the turn': edit('go-to', ['Driver', 'Utils.normalRelativeAngle', '']),
    'never slowing': edit('go-to', ['Driver', 'setAhead(distance)', 'setAhead(100)']),
  },
  'back-up': {
    'turning round on the spot': turnThenDrive,
    'always backing up': edit('back-up', ['Driver', 'Math.abs(turn) > Math.PI / 2', 'true']),
    'backing up for a right turn only': edit('back-up', ['Driver', 'Math.abs(turn)', 'turn']),
  },
  'wall-smoothing': {
    'the textbook’s values': edit('wall-smoothing', lookahead(30), margin(100)),
    'a short probe': edit('wall-smoothing', lookahead(60)),
    'a very wide margin': edit('wall-smoothing', margin(150)),
    'no room for error': edit('wall-smoothing', margin(18), lookahead(115)),
    'sine and cosine swapped': edit(
      'wall-smoothing',
      ['Driver', 'Math.cos(tried)', 'Math.sin( tried)'],
      ['Driver', 'Math.sin(tried)', 'Math.cos(tried)'],
    ),
    'standing still': robot(''),
    'stopping to turn at each corner':
      robot(`turnLeft(getHeading()); ahead(570 - getY()); turnRight(90); ahead(770 - getX());
      while (true) { turnRight(90); ahead(540); turnRight(90); ahead(740); }`),
    'circling in the middle': circling,
  },
  'radar-lock': {
    'a radar that spins': edit('radar-lock', ['MyRobot', 'getRadarTurnRemaining() == 0', 'true']),
    'a radar that stops': edit('radar-lock', ['MyRobot', overshoot, '0']),
    'not wrapping the turn': edit('radar-lock', ['MyRobot', 'Utils.normalRelativeAngle', '']),
  },
  'head-on': {
    'standing still': gunOf('head-on'),
    'a bearing without the heading': edit('head-on', ['Enemy', 'robot.getHeadingRadians() +', '']),
  },
  'linear-aim': {
    'driving up close': drivingUpClose,
    'weak, fast bullets fired head-on': changed(gunOf('head-on'), power(0.1)),
    'the speed of another power': edit('linear-aim', ['Gun', 'Speed(POWER)', 'Speed(0.5)']),
  },
  'beat-walls': {
    'never firing': edit('beat-walls', neverFiring),
    'a head-on gun': {
      ...solution('beat-walls'),
      'my/Gun.java': solution('head-on')['my/Gun.java'],
    },
  },
  'beat-spinbot': {
    'never firing': edit('beat-spinbot', neverFiring),
    'turning the wrong way': edit('beat-spinbot', ['Gun', 'heading += turn', 'heading -= turn']),
  },
  waves: {
    'driving up close': drivingUpClose,
    'a fixed lead': edit('waves', ['Gun', 'angleAt(lastGuessFactor)', 'angleAt(0.5)']),
    'the direction in one place only': edit('waves', ['Wave', 'direction * offset', 'offset']),
  },
  log: { 'a fixed lead': edit('log', ['Gun', 'log.bestGuess()', '0.45']) },
  neighbours: {
    'the situation when the wave breaks': edit('neighbours', [
      'Gun',
      'log.add(wave.situation',
      'log.add(situationOf(enemy)',
    ]),
    'leaving out the direction': edit('neighbours', ['Gun', 'bearing, direction', 'bearing, 1']),
    'every record as a neighbour': edit('neighbours', k(15, 300)),
  },
  peak: {
    'one neighbour': edit('peak', k(25, 1)),
    'very wide bumps': edit('peak', ['Log', '= 0.1', '= 3']),
  },
  dodge: {
    'standing still': robot(''),
    'a step shorter than half a tank': edit('dodge', ['MyRobot', '1, 45', '1, 5']),
    'taking no account of hits': edit(
      'dodge',
      ['MyRobot', 'void onBulletHit', 'void unused'],
      ['MyRobot', 'void onHitByBullet', 'void unused'],
    ),
  },
  surf: {
    'stop and go': solution('dodge'),
    'never learning': edit('surf', ['MyRobot', 'surfer.learnFrom(e.getBullet());', '']),
    'a radar that spins': edit('surf', ['MyRobot', 'lockRadar(enemy.bearing);', '']),
  },
  'beat-a-surfer': {
    'the strongest shots': edit('surf', power(3)),
    'never firing': edit('beat-a-surfer', neverFiring),
  },
};
