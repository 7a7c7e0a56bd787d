// What each file of the Java library uses, so that an export holds those files and no others.
// tests/web/export/library.test.ts fails if this list and the Java disagree.
import { aboutGun } from '../scene/gun.ts';
import type { Bot, Rules } from '../scene/schema.ts';
import type { SettingKey } from './constants.ts';
import { pascalCase } from './names.ts';

export type ClassName = Capitalize<string>;

/** A class of the library, or else a setting that becomes a constant of `Settings`. */
export type Use = ClassName | SettingKey;

export const inEveryBot: Use[] = [
  'Controller',
  'Radar',
  'Driver',
  'Gunner',
  'Game',
  'Observation',
  'Orders',
  'Battlefield',
];

/** A file is left out here if it uses nothing more than whatever uses it does. */
export const uses: Readonly<Record<string, Use[]>> = {
  // The basics
  Observation: ['OwnState', 'Scan', 'Motion'],
  Orders: ['Drive'],
  Battlefield: ['Physics', 'Rect', 'Vec2', 'Trigonometry', 'Angles', 'Numbers'],
  WarmUp: ['Combat'],

  // Radars
  Radar: ['Contacts', 'target'],
  OldestRadar: ['SpinRadar'],
  MeleeRadar: ['OldestRadar'],

  // Driving
  'Driver.moving': ['Movement', 'MovementContext', 'Intent', 'Steering', 'Recovery', 'margin'],
  Steering: ['GoTo', 'WallSmoothing', 'SmoothingSide', 'Guard'],
  'WallSmoothing.exact': ['lookahead'],
  'WallSmoothing.stepwise': ['lookahead', 'step'],
  GoTo: ['Intent'],
  Recovery: ['StuckDetector', 'maxSpeed'],
  Leg: ['Avoidance'],
  Route: ['Leg', 'StoppingLeg'],
  Circling: ['distance', 'reverse'],

  // Movements
  GotoMovement: ['Route', 'waypoints', 'arrival', 'reverse'],
  RandomMovement: ['Leg', 'reverse'],
  OrbitMovement: ['RandomMovement', 'Circling', 'reversalChance'],
  StopAndGoMovement: ['Circling', 'ShotDetector'],
  OscillateMovement: ['Route', 'stride'],
  CircleMovement: ['Avoidance', 'turnRate'],
  PerimeterMovement: ['Route', 'Corners'],
  AntiGravityMovement: ['UnitSteps', 'reverse', 'wallPush'],
  MinimumRiskMovement: ['RandomMovement', 'UnitSteps', 'Combat'],
  SurfMovement: ['RandomMovement', 'Circling', 'EnemyWaves'],
  ChampionMovement: [
    'RandomMovement',
    'PathSearch',
    'EscapeSearch',
    'WavesToShadow',
    'evadeRammers',
  ],
  MeleeAndDuelMovement: ['ChampionMovement', 'MeleeMover'],

  // Surfing
  EnemyWaves: ['EnemyWave', 'ShotDetector', 'flattener'],
  PathSearch: ['PathPredictor', 'WaveOptions', 'pathSearch', 'exactContact', 'closingCost'],
  PathPredictor: ['Pose', 'UnitSteps', 'distance', 'retreat', 'wallProbe'],
  EscapeSearch: ['PathPredictor', 'Threats'],
  WaveOptions: ['Branch', 'HitSpan'],
  Threats: [
    'Threat',
    'DangerModel',
    'AimRules',
    'EnemyCourse',
    'EnemyGun',
    'OwnBullet',
    'shadows',
    'gunHeatWaves',
  ],
  DangerModel: ['EnemyAim', 'GunModel', 'SampleLog', 'WaveDanger', 'flattener'],
  AimRules: ['AimRule'],
  SampleLog: ['dangerByNeighbors'],
  EnemyAim: ['OwnTrack', 'Escape'],
  EnemyGun: ['ShotDetector'],

  // The champion in a melee
  MeleeMover: ['Crossfire', 'Crowding', 'PathPredictor'],
  Crossfire: ['MeleeWave', 'AimHabits', 'BulletEvent', 'Combat'],
  MeleeGun: ['MeleeTracker', 'MeleeVote', 'UnitSteps'],
  MeleeTracker: ['ScanLog'],
  ScanLog: ['KdTree'],

  // The bullet shield
  Shield: ['ShieldTrial', 'ShieldWaves', 'Sidestep', 'Interception', 'ExpectedBullet'],
  ShieldWaves: ['ShieldWave', 'StillAim'],

  // Waves
  Wave: ['Combat'],
  ShotDetector: ['BulletEvent', 'Combat'],
  Escape: ['Wave', 'GoTo'],
  HitSpan: ['SpanCollector', 'Corners'],
  OwnBullet: ['Shadow'],

  // Guns
  LinearGun: ['UnitSteps'],
  CircularGun: ['LinearGun'],
  GuessFactorGun: ['Feature'],
  ClusteringGun: ['VotingGun', 'FeatureIndex', 'PointVotes'],

  // What guns share
  'Gunner.head-on': ['Trigger', 'firePower'],
  'Gunner.full': ['Trigger', 'Trackers', 'PowerRule', 'GunSelector', 'Gun', 'Situation', 'Wave'],
  Trackers: ['Tracker', 'Track', 'Sighting'],
  GunWaves: ['FlyingWave', 'RecordLog', 'WaveRecord'],
  VirtualGuns: ['RecordedSpan', 'fireBest'],
  RecordedSpan: ['HitSpan'],
  FixedPower: ['firePower'],
  ByDistancePower: ['firePower'],
  DuelStats: ['ShotDetector'],

  // Clustering
  FeatureIndex: ['Feature', 'Search', 'Query'],
  PointVotes: ['Density', 'Escape'],
  SpanVotes: ['RecordedSpan'],
  ReplayVotes: ['SpanVotes', 'UnitSteps'],

  // The champion's extras
  AntiSurferGun: ['CircularGun', 'KdTree', 'RecordedSpan'],
  ShadowCaster: ['WavesToShadow'],
};

function gunnerOf({ gun }: Bot): 'none' | 'head-on' | 'full' {
  if (gun.type === 'none') return 'none';
  const isPlain = gun.type === 'head-on' && gun.power === 'fixed' && gun.virtualGuns.length === 0;
  return isPlain ? 'head-on' : 'full';
}

/** A part's class is named after its setting's value: `head-on` and `Gun` give `HeadOnGun`. */
export const classOf = (value: string, kind: string): ClassName =>
  `${pascalCase(value)}${kind}` as ClassName;

/** Whether any of a bot's guns learns from waves. */
export const learns = ({ gun }: Bot): boolean =>
  gun.type !== 'none' && [gun, ...gun.virtualGuns].some(({ type }) => aboutGun(type)?.learns);

/** Whether a bot weighs many choices in a tick. Then speed matters, and so do ties. */
export const weighsChoices = (bot: Bot): boolean =>
  ['surf', 'minimum-risk'].includes(bot.movement.type) || learns(bot);

/** Some classes come in several versions. A bot gets one: `Guard.on.java`, say, as `Guard.java`. */
export function versionsFor(bot: Bot, game: Rules): Readonly<Record<string, string>> {
  const { guard, avoidance, smoothing, direction } = bot.walls;
  return {
    Game: game,
    Trigonometry: weighsChoices(bot) ? 'series' : 'plain',
    Driver: bot.movement.type === 'still' ? 'still' : 'moving',
    Avoidance: avoidance,
    WallSmoothing: smoothing,
    SmoothingSide: smoothing === 'none' ? 'nearest' : direction,
    Guard: guard ? 'on' : 'off',
    Gunner: gunnerOf(bot),
  };
}
