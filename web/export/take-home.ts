// GoTo and wall smoothing, as one class to add to a bot of one's own.
import type { Bot } from '../scene/schema.ts';
import type { Export } from './files.ts';
import { navigationOf } from './navigator-settings.ts';
import classicJava from './sources/classic/Navigator.java?raw';
import csharp from './sources/tank-royale/Navigator.cs?raw';
import java from './sources/tank-royale/Navigator.java?raw';
import python from './sources/tank-royale/navigator.py?raw';
import typescript from './sources/tank-royale/navigator.ts?raw';
import { fill } from './template.ts';

/** Every form but the first is for Tank Royale. */
export const forms = {
  classic: { label: 'Classic Java', path: 'Navigator.java', source: classicJava },
  java: { label: 'Java', path: 'Navigator.java', source: java },
  python: { label: 'Python', path: 'navigator.py', source: python },
  csharp: { label: 'C#', path: 'Navigator.cs', source: csharp },
  typescript: { label: 'TypeScript', path: 'navigator.ts', source: typescript },
};

export type Form = keyof typeof forms;

function leftOut({ movement, walls, gun }: Bot): string[] {
  return [
    movement.type !== 'goto' &&
      movement.type !== 'still' &&
      `movement.type "${movement.type}" is left out: your bot chooses where to go, and calls this code.`,
    walls.guard && 'walls.guard is left out: only the whole robot has the guard.',
    gun.type !== 'none' && `gun.type "${gun.type}" is left out: only the whole robot has a gun.`,
  ].filter((note) => note !== false);
}

export function takeHomeCode(bot: Bot, form: Form): Export {
  const { path, source } = forms[form];
  return { files: [{ path, text: fill(source, navigationOf(bot)) }], notes: leftOut(bot) };
}
