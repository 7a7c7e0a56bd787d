import { checkSize, TooLargeError } from '../files/errors.ts';
import type { FileSource } from '../files/open.ts';
import { plural } from '../text/numbers.ts';
import { placesOf } from './annotations.ts';
import { readJsonFile } from './json-file.ts';
import { limits } from './limits.ts';
import { parseScene } from './parse.ts';
import { isSame } from './playthrough.ts';
import { type Scene, sceneSchema } from './schema.ts';
import { nameOf, type Unused, unusedSettings, unusedWarnings } from './unused-settings.ts';

/** Only robots may take a file past the usual limit. */
async function* withinLimit(text: AsyncIterable<string>): AsyncGenerator<string> {
  let head = '';
  let hasRobot = false;
  for await (const chunk of text) {
    if (!hasRobot) head += chunk;
    hasRobot ||= head.length > limits.sceneBytes && head.includes('"robot"');
    if (!hasRobot) checkSize(head.length, limits.sceneBytes);
    yield chunk;
  }
}

function withBothLimits(cause: unknown): never {
  if (!(cause instanceof TooLargeError)) throw cause;
  const [usual, most] = [limits.sceneBytes, limits.robotSceneBytes].map((bytes) => bytes / 1e6);
  throw new TooLargeError(
    `It is over the limit of ${usual} MB once unpacked, or ${most} MB for a scene with robots.`,
    { cause },
  );
}

/** Code is listed by its length, so that a file does not hold it twice. */
const asListed = ({ key, value }: Unused): unknown =>
  key === 'source' ? String(value).length : value;

/** It is no fault of a scene, since an experiment or an exercise may change its bots. */
function strayAnnotations({ annotations = [], bots }: Scene): string[] {
  return annotations.flatMap((annotation, index) =>
    placesOf(annotation)
      .filter(([, { bot = 0 }]) => bot > bots.length)
      .map(
        ([name, { bot }]) =>
          `annotations[${index}] is not drawn, because its ${name}.bot is ${bot}, and the scene has ${plural(bots.length, 'bot')}.`,
      ),
  );
}

/**
 * @param warn told of each setting that is written and does nothing
 * @param sceneIn is given what is written, and the way to check a scene
 * @throws an error for the user, which says whether the file is damaged, newer or wrong
 */
export function readSceneFile(
  file: FileSource,
  warn?: (warning: string) => void,
  sceneIn = (written: unknown, parse: (scene: unknown) => Scene) => parse(written),
): Promise<Scene> {
  const wanted = {
    name: 'a scene',
    kinds: ['scene'],
    mostBytes: limits.robotSceneBytes,
    shorten: withinLimit,
  } as const;
  const parse = (written: unknown): Scene => {
    const scene = parseScene(written);
    const { $unused } = written as { $unused?: Record<string, unknown> };
    const unused = warn ? unusedSettings(sceneSchema, written, scene) : [];
    const unknown = unused.filter((it) => !isSame($unused?.[nameOf(it)], asListed(it)));
    for (const warning of [...unusedWarnings(unknown), ...strayAnnotations(scene)]) warn?.(warning);
    return scene;
  };
  return readJsonFile(file, wanted, (written) => sceneIn(written, parse), warn).catch(
    withBothLimits,
  );
}

/**
 * With every setting resolved, so that a later release's defaults cannot change it. Values that are
 * kept from an earlier choice of type are listed, so that reading can tell them from mistakes.
 * @param written what stands for the scene in the file
 */
export function writeSceneFile(scene: Scene, written: object = scene): string {
  const unused = unusedSettings(sceneSchema, scene, scene).map((it) => [nameOf(it), asListed(it)]);
  const listed = unused.length > 0 ? { ...written, $unused: Object.fromEntries(unused) } : written;
  return `${JSON.stringify(listed, null, 2)}\n`;
}
