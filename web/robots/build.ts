// Turns a scene's robot into a WebAssembly module.
import { loadPart } from '../files/own-parts.ts';
import {
  type BuiltRobot,
  type Compiled,
  type OnProgress,
  RobotBuildError,
  type RobotCode,
} from './built.ts';
import { type Compiler, loadCompiler, type Task } from './compiler.ts';
import type { Listed } from './contents.ts';
import { download, listFiles } from './downloads.ts';
import { asCompiled } from './java-listing.ts';
import { bytesOf, decompress, type Files, pack, textOf, unpack } from './pack.ts';
import { problemsOf } from './problems.ts';
import { remembered } from './remember.ts';
import { sampleNames } from './samples.ts';
import { asMember } from './shared-module.ts';
import { openStore } from './store.ts';
import { checkSupport } from './support.ts';

export * from './built.ts';
export { sampleNames };

const quietly: OnProgress = () => {};

const lists = remembered<Listed>(1);
const compilers = remembered<Compiler>(1);
const samplePacks = remembered<Files>(1);
const compilations = remembered<Compiled>(4);
const robots = remembered<BuiltRobot>(50);
const warmings = remembered<unknown>(1);
const store = openStore('robots', 200);

/** Settles once the robots that have been asked for so far are built. */
let asked: Promise<unknown> = Promise.resolve();

const jars = () => loadPart(import('./jar-classes.ts'));

const listed = (onProgress: OnProgress) => lists('', onProgress, listFiles);

const theCompiler = (onProgress: OnProgress): Promise<Compiler> =>
  compilers('', onProgress, async (report) => {
    checkSupport();
    const { compiler, classes } = await download(
      ['compiler', 'classes'],
      await listed(report),
      report,
    );
    if (typeof document === 'undefined') return loadCompiler(compiler, classes);
    const { loadCompilerInWorker } = await loadPart(import('./compiler-in-worker.ts'));
    return loadCompilerInWorker(compiler, classes);
  });

/**
 * For workers that are about to compile, which then find it in the store.
 * @throws if Java robots cannot run here
 */
export async function downloadCompiler(onProgress: OnProgress): Promise<void> {
  checkSupport();
  await download(['compiler', 'classes'], await listed(onProgress), onProgress);
}

/** Their source, and one module that holds them all. */
const theSamples = (onProgress: OnProgress): Promise<Files> =>
  samplePacks('', onProgress, async (report) => {
    const { samples } = await download(['samples'], await listed(report), report);
    return unpack(await decompress(samples));
  });

async function perform(task: Task, files: Files, onProgress: OnProgress): Promise<Files> {
  const compiler = await theCompiler(onProgress);
  onProgress(
    task === 'compile'
      ? { stage: 'compiling', message: 'Compiling' }
      : { stage: 'linking', message: 'Linking' },
  );
  const answer = await compiler(task, files);
  if (answer.refusal) throw new RobotBuildError(textOf(answer.refusal));
  if (answer.failure) {
    const [first] = textOf(answer.failure).split('\n');
    throw new RobotBuildError(`This robot needs something that Tanklab lacks: ${first}.`, [], {
      cause: textOf(answer.failure),
    });
  }
  if (answer.fault) {
    const why = textOf(answer.fault);
    const message = /stack size|too much recursion/i.test(why)
      ? 'This robot has an expression or a method that is too long or too deeply nested to build. Split it up.'
      : `The compiler failed on this robot (${why}).`;
    throw new RobotBuildError(message, [], { cause: textOf(answer.stack) });
  }
  return answer;
}

/** @param files source text by path, such as `pkg/Name.java` */
export function compileJava(
  files: Record<string, string>,
  onProgress = quietly,
): Promise<Compiled> {
  return compilations(JSON.stringify(files), onProgress, async (report) => {
    const { files: compiled, located } = asCompiled(files);
    const sources = Object.entries(compiled)
      .filter(([path]) => /\.java$/i.test(path))
      .map(([path, text]) => [path, bytesOf(text)]);
    const answer = Object.entries(await perform('compile', Object.fromEntries(sources), report));
    return {
      classes: Object.fromEntries(answer.filter(([name]) => name.endsWith('.class'))),
      problems: located(
        problemsOf(
          answer.flatMap(([name, fields]) => (name.endsWith('.class') ? [] : [fields])),
          compiled,
        ),
      ),
    };
  });
}

async function classesOf(files: Record<string, string>, onProgress: OnProgress): Promise<Files> {
  const { classes, problems } = await compileJava(files, onProgress);
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) throw new RobotBuildError(`${error.file}:${error.line}: ${error.message}`, problems);
  return classes;
}

export async function classesOfRobot(
  { main, files = {}, jar }: RobotCode,
  onProgress = quietly,
): Promise<Files> {
  const classes =
    jar === undefined ? await classesOf(files, onProgress) : await (await jars()).classesInJar(jar);
  if (!classes[`${main.replaceAll('.', '/')}.class`]) {
    throw new RobotBuildError(
      `There is no class ${main} in this robot’s ${jar === undefined ? 'files' : 'jar'}.`,
    );
  }
  return classes;
}

export const linkClasses = (classes: Files, main: string, onProgress = quietly): Promise<Files> =>
  perform('link', { ...classes, main: bytesOf(main) }, onProgress);

async function link(robot: RobotCode, onProgress: OnProgress): Promise<Files> {
  return linkClasses(await classesOfRobot(robot, onProgress), robot.main, onProgress);
}

export const linkForDebugger = (classes: Files, main: string): Promise<Files> =>
  perform('link', { ...classes, main: bytesOf(main), debug: new Uint8Array() }, quietly);

/** A page that is not served securely cannot make a digest, and has no store either. */
async function digestOf(text: string): Promise<string> {
  const digest = await crypto.subtle?.digest('SHA-256', bytesOf(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function keyOf(robot: RobotCode, onProgress = quietly): Promise<string> {
  const { compiler, classes } = await listed(onProgress);
  return digestOf(compiler.id + classes.id + codeAsText(robot));
}

export const isLinked = async (robot: RobotCode): Promise<boolean> =>
  (await store.get(await keyOf(robot))) !== undefined;

/** For a robot that was linked with others, and that lacks nothing. */
export async function keepLinked(robot: RobotCode, wasm: Uint8Array): Promise<void> {
  rememberBuilt(robot, { main: robot.main, wasm, missing: [] });
  await store.put(await keyOf(robot), pack({ wasm, missing: bytesOf('') }));
}

async function linkOnce(robot: RobotCode, onProgress: OnProgress): Promise<Files> {
  const key = await keyOf(robot, onProgress);
  const stored = await store.get(key);
  if (stored) return unpack(stored);
  const linked = await link(robot, onProgress);
  await store.put(key, pack(linked));
  return linked;
}

async function sample(name: string, onProgress: OnProgress): Promise<Files> {
  if (!sampleNames.includes(name)) {
    throw new RobotBuildError(
      `There is no sample ${name}. The samples are ${sampleNames.join(', ')}.`,
    );
  }
  const files = await theSamples(onProgress);
  return { ...files, wasm: asMember(files.wasm as Uint8Array, sampleNames.indexOf(name)) };
}

export const codeAsText = ({ main, files, jar }: RobotCode): string =>
  JSON.stringify({ main, files, jar });

/** For a robot that was linked elsewhere, which `buildRobot` then gives with no compiler. */
export function rememberBuilt(robot: RobotCode, built: BuiltRobot): void {
  void robots(codeAsText(robot), quietly, async () => built);
}

/** @throws RobotBuildError */
export function buildRobot(robot: RobotCode, onProgress = quietly): Promise<BuiltRobot> {
  const { main, files, jar } = robot;
  const text = codeAsText(robot);
  const built = robots(text, onProgress, async (report) => {
    checkSupport();
    const isSample = files === undefined && jar === undefined;
    const { wasm, missing } = await (isSample ? sample(main, report) : linkOnce(robot, report));
    return {
      main,
      wasm: wasm as Uint8Array,
      missing: textOf(missing).split('\n').filter(Boolean),
      ...(jar !== undefined && { data: await (await jars()).dataInJar(jar, main) }),
    };
  });
  asked = Promise.allSettled([asked, built]).then(() => {});
  return built;
}

/** A sample's source files by path. It needs no compiler. */
export async function sampleSource(name: string): Promise<Record<string, string>> {
  const path = `${name.replace('.', '/')}.java`;
  return { [path]: textOf((await sample(name, quietly))[path]) };
}

/** It uses the parts of the library that most robots do, which the compiler then keeps parsed. */
const practice = `import java.awt.geom.*;
import java.util.*;
public class Practice extends robocode.AdvancedRobot {
  Map<String, List<Point2D>> seen = new HashMap<>();
  public void run() {
    setBodyColor(java.awt.Color.red);
    while (new Rectangle2D.Double(0, 0, 9, 9).contains(getX(), getY())) ahead(new Random().nextInt(9));
  }
  public void onScannedRobot(robocode.ScannedRobotEvent e) {
    seen.computeIfAbsent(e.getName(), name -> new ArrayList<>()).add(new Point2D.Double(1, 2));
    out.println(String.format("%.1f", Math.sin(e.getBearing())));
  }
}`;

/**
 * Downloads the compiler and links a robot with it, so that the browser has optimised the compiler
 * by the first Run. Robots that are wanted already go first.
 */
export async function warmUp(onProgress = quietly): Promise<void> {
  await warmings('', onProgress, async (report) => {
    await theCompiler(report);
    await asked;
    await link({ main: 'Practice', files: { 'Practice.java': practice } }, quietly);
  });
}
