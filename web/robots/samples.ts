/** The game's own sample robots that fight by themselves, in the order of Samples.java. */
export const sampleNames: readonly string[] = [
  'sample.Corners',
  'sample.Crazy',
  'sample.Fire',
  'sample.MyFirstJuniorRobot',
  'sample.MyFirstRobot',
  'sample.PaintingRobot',
  'sample.RamFire',
  'sample.SittingDuck',
  'sample.SpinBot',
  'sample.Target',
  'sample.TrackFire',
  'sample.Tracker',
  'sample.VelociRobot',
  'sample.Walls',
];
