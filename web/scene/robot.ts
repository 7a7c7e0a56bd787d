import * as z from 'zod/mini';
import { limits } from './limits.ts';
import { custom, group, mustBe } from './setting.ts';

const megabytes = (bytes: number): string => `${bytes / 1e6} MB`;

const className = mustBe('the full name of a class, such as "sample.Walls"');
const isClassName = (name: string): boolean =>
  name.length <= limits.robotNameLength &&
  name.split('.').every((part) => /^[\p{L}\p{Sc}_][\p{L}\p{M}\p{N}\p{Sc}_]*$/u.test(part));

const isSourcePath = (path: string): boolean =>
  path.length <= limits.robotNameLength &&
  path.endsWith('.java') &&
  path.split('/').every((part) => /^[^.\\:\p{Cc}][^\\:\p{Cc}]*$/u.test(part));

/** A character takes 1 to 3 bytes, so only a text near the limit needs measuring. */
function fitsIn(bytes: number, texts: string[]): boolean {
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  if (length > bytes || 3 * length <= bytes) return length <= bytes;
  return new TextEncoder().encode(texts.join('')).length <= bytes;
}

function faultInFiles(files: Record<string, string>): string | undefined {
  const paths = Object.keys(files);
  if (paths.length === 0 || paths.length > limits.robotFiles) {
    return `must hold 1 to ${limits.robotFiles} files, not ${paths.length}`;
  }
  const input = paths.find((path) => !isSourcePath(path));
  if (input !== undefined) return mustBe('named by paths such as "pkg/Name.java"').error({ input });
  if (fitsIn(limits.robotSourceBytes, Object.values(files))) return undefined;
  return `must be at most ${megabytes(limits.robotSourceBytes)} together`;
}

function faultInJar(jar: string): string | undefined {
  if (jar.length > 4 * Math.ceil(limits.robotJarBytes / 3)) {
    return `must be a jar of at most ${megabytes(limits.robotJarBytes)}`;
  }
  // Every zip begins with "PK".
  const isJar = jar.startsWith('UEs') && /^[A-Za-z\d+/]*={0,2}$/.test(jar);
  return isJar ? undefined : mustBe('the bytes of a jar, in base64').error({ input: jar });
}

const refusing = <Value>(faultIn: (value: Value) => string | undefined) =>
  z.superRefine<Value>((value, context) => {
    const message = faultIn(value);
    if (message) context.addIssue({ code: 'custom', message });
  });

const code = group({
  main: z.string(className).check(z.refine(isClassName, className)),
  files: z.optional(
    z
      .record(z.string(), z.string(mustBe('Java, as text')), mustBe('an object of files by path'))
      .check(refusing(faultInFiles)),
  ),
  jar: z.optional(z.string(mustBe('the bytes of a jar, in base64')).check(refusing(faultInJar))),
});

/** A Robocode robot: its source `files`, a `jar`, or `main` alone for one of the game's samples. */
export type Robot = z.output<typeof code>;

function faultInForm({ main, files, jar }: Robot): string | undefined {
  if (files && jar) return 'must have files or a jar, and not both';
  if (files || jar || main.startsWith('sample.')) return undefined;
  return 'needs files or a jar, since its main is not a sample such as "sample.Walls"';
}

export const robot = custom(z.optional(code.check(refusing(faultInForm))), {
  label: 'Robot',
  help: 'A Robocode robot in Java. It replaces the movement, walls, gun and radar, and needs classic rules.',
  accepts: `{ main, files }, with up to ${megabytes(limits.robotSourceBytes)} of Java by path; { main, jar }, with a jar of up to ${megabytes(limits.robotJarBytes)} in base64; or { main } for a sample`,
});
