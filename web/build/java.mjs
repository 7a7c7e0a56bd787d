// Builds what runs Java robots: the compiler module, the class archive and the linked samples.
import { spawn } from 'node:child_process';
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { cached, contentOf, filesIn } from './cache.mjs';
import { javaEnvironment, nodeForRobots } from './install.mjs';
import { announce, root, run, TaskError } from './shell.mjs';

/** @param {string[]} names in web/java */
const inJava = (...names) => names.map((name) => `web/java/${name}`);
/** @param {string[]} names of classes in web/java/build */
const buildClasses = (...names) => names.map((name) => `web/java/build/tanklab/build/${name}.java`);

/** @type {NodeJS.ProcessEnv | undefined} */
let found;
function environment() {
  found ??= javaEnvironment();
  return found;
}

/** The steps for the sources as they are at this moment. None is run until its `path` is asked. */
export function javaSteps() {
  const sourcesAtFirst = contentOf('web/java');
  const jars = cached('jars', [contentOf('web/java/pom.xml')], (out) => {
    announce('Fetching TeaVM, ECJ and Robocode (once)');
    const options = ['-Dmdep.stripVersion', `-DoutputDirectory=${out}`];
    run(
      'mvn',
      ['-q', '-B', '-f', 'web/java/pom.xml', 'dependency:copy-dependencies', ...options],
      environment(),
    );
  });

  /**
   * @param {string[]} folders
   * @param {string} out
   * @param {string[]} classes beside the jars
   */
  function javac(folders, out, ...classes) {
    const sources = filesIn(...folders).filter((file) => file.endsWith('.java'));
    const strict = [
      '-Xlint:all,-path,-serial,-classfile',
      '-Werror',
      '-proc:none',
      '-encoding',
      'UTF-8',
    ];
    const path = [...classes, jars.path('*')].join(delimiter);
    run('javac', [...strict, '--release', '17', '-cp', path, '-d', out, ...sources], environment());
    // Or the cache would hold new classes under the hash of old sources.
    if (contentOf('web/java') !== sourcesAtFirst) {
      throw new TaskError('A file in web/java changed during the build. Build again.');
    }
  }

  const compilerSources = inJava('compiler', 'instrument');
  const toolSources = [...compilerSources, ...inJava('build')];
  const tools = cached('tools', [jars.id, contentOf(...toolSources)], (out) =>
    javac(toolSources, out),
  );

  /**
   * @param {string} name of a class in web/java/build
   * @param {string[]} args
   */
  function java(name, ...args) {
    const options = [
      '-Xmx4g',
      '-Xss16m',
      '-XX:+UseParallelGC',
      '-cp',
      tools.path() + delimiter + jars.path('*'),
    ];
    run('java', [...options, `tanklab.build.${name}`, ...args], environment());
  }

  const ofCompiler = contentOf(
    ...compilerSources,
    ...buildClasses('CompilerModule', 'Patcher', 'ClassFiles'),
  );
  const compiler = cached('compiler', [jars.id, ofCompiler], (out) => {
    announce('Building the Java compiler (once, in about two minutes)');
    java('CompilerModule', jars.path(), tools.path(), join(out, 'compiler.bin'));
  });

  const ofBase = contentOf(...buildClasses('LibraryBase', 'Api', 'ClassFiles'));
  const base = cached('base', [jars.id, ofBase], (out) =>
    java('ClassArchive', 'base', jars.path(), join(out, 'base.bin')),
  );

  const linkedSources = inJava('peer', 'library');
  const ofClasses = contentOf(
    ...linkedSources,
    ...inJava('instrument'),
    ...buildClasses('ClassArchive', 'CountedLibrary', 'JdkClasses', 'NumberTables', 'Patcher'),
  );
  const classes = cached('classes', [base.id, ofClasses], (out) => {
    announce('Packing the classes that robots link with');
    const own = join(out, 'own');
    javac(linkedSources, own, tools.path());
    java(
      'ClassArchive',
      'whole',
      base.path('base.bin'),
      own,
      'web/java/library/jdk-classes.txt',
      join(out, 'classes.bin'),
    );
  });

  const samples = cached('samples', [tools.id, classes.id], (out) => {
    const archive = classes.path('classes.bin');
    announce('Linking the sample robots');
    java('Samples', jars.path(), archive, join(out, 'samples.bin'));
  });

  // It links with the files that `buildJava` has published, as a page would.
  const ofExamples = contentOf('web/exercises/course', 'web/robots/prelinked.ts');
  const examples = cached('examples', [compiler.id, classes.id, ofExamples], (out) => {
    announce('Linking the lessons’ examples');
    run(nodeForRobots(), ['web/build/link-examples.mjs', out]);
  });

  return { jars, tools, compiler, classes, samples, examples };
}

/** The code reads the files from here, and the bundles from the site. */
const built = join(root, 'build/java');
const shipped = /** @type {const} */ (['classes', 'samples', 'compiler']);

export function copyJavaToSite() {
  if (existsSync(built)) cpSync(built, join(root, 'dist/site/java'), { recursive: true });
}

/** @param {import('../robots/contents.ts').Contents} contents what a page that asks is told */
function publish(contents) {
  mkdirSync(built, { recursive: true });
  writeFileSync(join(built, 'contents.json'), JSON.stringify(contents));
  if (existsSync(join(root, 'dist/site'))) copyJavaToSite();
}

/** @returns {void} */
export function buildJava() {
  const steps = javaSteps();
  for (const name of shipped) steps[name].path();
  // A later change has a build of its own, which may have finished first.
  if (javaSteps().samples.id !== steps.samples.id) return buildJava();
  const files = shipped.map((name) => {
    const file = steps[name].path(`${name}.bin`);
    mkdirSync(built, { recursive: true });
    copyFileSync(file, join(built, `${name}.bin`));
    return [name, { id: steps[name].id, bytes: statSync(file).size }];
  });
  publish({ state: 'ready', files: Object.fromEntries(files) });
}

/** Lets the lessons' examples play before the compiler is downloaded. `buildJava` comes first. */
export function linkExamples() {
  const linked = javaSteps().examples.path();
  rmSync(join(built, 'examples'), { recursive: true, force: true });
  cpSync(linked, join(built, 'examples'), { recursive: true });
  if (existsSync(join(root, 'dist/site'))) copyJavaToSite();
}

/** For a build that a page is waiting on, which must hear of a failure too. */
export function buildJavaForPage() {
  try {
    buildJava();
  } catch (error) {
    publish({ state: 'failed', why: /** @type {Error} */ (error).message });
    throw error;
  }
  linkExamples();
}

/** Leaves whatever is not in the cache to another process, so that serving can begin. */
export function buildJavaMeanwhile() {
  const steps = javaSteps();
  const isReady = shipped.every((name) => steps[name].isBuilt());
  if (isReady) buildJava();
  else publish({ state: 'building' });
  if (isReady && steps.examples.isBuilt()) return linkExamples();
  spawn(process.execPath, [join(root, 'web/build/tasks.mjs'), 'java'], { stdio: ['ignore', 2, 2] });
}
