export const limits = {
  bots: 40,
  /** Of a tournament, or of a class whose work is checked. */
  entries: 100,
  slowestCooling: 0.1,
  fastestCooling: 0.7,
  smallestArena: 400,
  largestArena: 5000,
  waypoints: 256,
  /** The k of a clustering gun. */
  neighbors: 1000,
  /** In a battle, shared equally among its logs. Then the oldest go. */
  records: 1_000_000,
  virtualGuns: 8,
  scriptBytes: 100_000,
  /** Of all a robot's Java files together. */
  robotSourceBytes: 1_000_000,
  robotFiles: 500,
  robotJarBytes: 2_000_000,
  /** Of a robot's main class, and of each file's path. */
  robotNameLength: 300,
  nameLength: 60,
  annotations: 100,
  /** Of an annotation's text, and of text that a script draws. */
  annotationLength: 200,
  /** Of a scene in the reader's list. */
  titleLength: 120,
  /** Of a scene file, or of a link once unpacked. */
  sceneBytes: 1_000_000,
  /** Of a scene file that has robots. Ten of the largest fit. */
  robotSceneBytes: 30_000_000,
  /** Of the file that holds all of My scenes. A browser stores far less than this. */
  backupBytes: 50_000_000,
  backupScenes: 5000,
  /** A link is replayed from the start, so these bound how long it takes to open. */
  linkTicks: 5_000_000,
  linkInputs: 20_000,
  traceTicks: 100_000,
  traceBytes: 1_000_000_000,
  /** Of a trace without its ticks, since that is parsed whole. */
  traceScriptBytes: 400_000_000,
  /** Of a gun log, a battle record or a replay, once unpacked. */
  logBytes: 1_000_000_000,
  /** The ticks of a recorded battle times its bots, since it is held in memory whole. */
  recordedPoses: 2_000_000,
  /** Ticks are counted in 32 bits. */
  ticks: 2_000_000_000,
  rounds: 100_000,
  seed: 2 ** 32 - 1,
} as const;

/** A bot's centre never comes nearer to a wall than this. */
export const halfBot = 18;

/** The slowest bullet crosses the largest arena in fewer ticks. */
export const longestFlight = 700;
