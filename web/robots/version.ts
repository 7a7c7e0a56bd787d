// A robot's version, which the game and the RoboRumble put after its name.

export const usualVersion = '1.0';

export function versionProblem(version: string): string | undefined {
  if (/^[A-Za-z\d.-]{1,20}$/.test(version)) return undefined;
  return 'It must be up to 20 Latin letters, digits, dots and hyphens, such as 1.0.';
}
