// Fetches what web/build/java.mjs built. The files are gzipped already, so any host serves them small.
import { loadPart, missingPart, readPart } from '../files/own-parts.ts';
import { type OnProgress, RobotBuildError } from './built.ts';
import type { Contents, Listed, Name } from './contents.ts';
import { textOf } from './pack.ts';
import { inNode, openStore } from './store.ts';

// The bundles point these at the site's copy, which is the only one in the package.
const places = {
  contents: new URL(/* @vite-ignore */ '../../build/java/contents.json', import.meta.url),
  compiler: new URL(/* @vite-ignore */ '../../build/java/compiler.bin', import.meta.url),
  classes: new URL(/* @vite-ignore */ '../../build/java/classes.bin', import.meta.url),
  samples: new URL(/* @vite-ignore */ '../../build/java/samples.bin', import.meta.url),
};

const beingBuilt = 'Java is being built. That takes a few minutes, the first time only.';
const store = openStore('java', 4);

const ask = (url: URL, cache: RequestCache): Promise<Response> =>
  loadPart(
    fetch(url, { cache }).then((response) => (response.ok ? response : Promise.reject(response))),
  );

/** A lesson's example, as prelinked.ts packs it. */
export async function downloadExample(name: string): Promise<Uint8Array> {
  const response = await ask(new URL(`examples/${name}.bin`, places.contents), 'no-cache');
  return new Uint8Array(await response.arrayBuffer());
}

const readContents = async (): Promise<Contents> =>
  inNode
    ? JSON.parse(textOf(new Uint8Array(await readPart(places.contents))))
    : loadPart((await ask(places.contents, 'no-cache')).json());

/** `npm start` serves the page before it has built these files, so a page waits for them. */
export async function listFiles(onProgress: OnProgress): Promise<Listed> {
  for (;;) {
    const contents = await readContents();
    if (contents.state === 'ready') return contents.files;
    if (contents.state === 'failed')
      throw new RobotBuildError(`Java could not be built. ${contents.why}`);
    if (inNode)
      throw new RobotBuildError(`${beingBuilt} If no build is running, run npm run build.`);
    onProgress({ stage: 'waiting', message: beingBuilt });
    await new Promise((resume) => setTimeout(resume, 2000));
  }
}

async function fetchFile(
  name: Name,
  { id, bytes }: Listed[Name],
  count: (bytes: number) => void,
): Promise<Uint8Array> {
  const url = new URL(places[name]);
  url.searchParams.set('id', id);
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const { body } = await ask(url, 'default');
  const content = new Uint8Array(
    await loadPart(new Response(body?.pipeThrough(counter)).arrayBuffer()),
  );
  if (content.length !== bytes) throw new Error(missingPart);
  await store.put(id, content);
  return content;
}

export async function download<Wanted extends Name>(
  names: Wanted[],
  files: Listed,
  onProgress: OnProgress,
): Promise<Record<Wanted, Uint8Array>> {
  const total = names.reduce((sum, name) => sum + files[name].bytes, 0);
  const message = `Downloading Java (${(total / 1e6).toFixed(1)} MB, the first time only)`;
  let done = 0;
  function count(bytes: number): void {
    done += bytes;
    onProgress({ stage: 'downloading', message, fraction: Math.min(1, done / total) });
  }
  async function read(name: Name): Promise<Uint8Array> {
    if (inNode) return new Uint8Array(await readPart(places[name]));
    const stored = await store.get(files[name].id);
    done += stored?.length ?? 0;
    return stored ?? fetchFile(name, files[name], count);
  }
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await read(name)])));
}
