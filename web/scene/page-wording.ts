import { SceneError } from './parse.ts';
import { type Scene, sceneSchema } from './schema.ts';
import { settingAt } from './setting.ts';

/** Such as "number 3" in a list, or "lateral velocity" for a key. */
function inWords(key: PropertyKey): string {
  if (typeof key === 'number') return `number ${key + 1}`;
  return String(key).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

function describe(error: SceneError, scene: Scene): string {
  const [top, index] = error.path;
  const bot = top === 'bots' && typeof index === 'number' ? scene.bots[index] : undefined;
  const whose = bot?.name ? `${bot.name}: ` : '';
  if (error.onPage) return whose + error.onPage;
  const { setting, within = [] } = settingAt(sceneSchema, error.path) ?? {};
  if (!setting) return error.message;
  const part = within.length > 0 ? ` (${within.map(inWords).join(', ')})` : '';
  // An emptied box gives NaN.
  const problem = error.problem.replace(/, not NaN$/, '');
  return `${whose}${setting.label}${part} ${problem}.`;
}

/**
 * Makes a change to a scene, and words its refusal as the page does: by the bot's name and the
 * control's label, where a file's message gives the keys.
 */
export function withPageWording<Result>(scene: Scene, change: (scene: Scene) => Result): Result {
  try {
    return change(scene);
  } catch (cause) {
    throw cause instanceof SceneError ? new Error(describe(cause, scene), { cause }) : cause;
  }
}
