// Keeps downloads and linked robots for the next visit or command. Losing them costs only time, so
// a store that is full, forbidden or absent is no error.

export interface Store {
  get(key: string): Promise<Uint8Array | undefined>;
  put(key: string, content: Uint8Array<ArrayBuffer>): Promise<void>;
}

function inBrowser(name: string, most: number): Store {
  const open = async () => caches.open(`tanklab-${name}`);
  return {
    async get(key) {
      const response = await (await open()).match(`/${key}`);
      return response && new Uint8Array(await response.arrayBuffer());
    },
    async put(key, content) {
      const cache = await open();
      await cache.put(`/${key}`, new Response(content));
      for (const oldest of (await cache.keys()).slice(0, -most)) await cache.delete(oldest);
    },
  };
}

function onDisk(name: string, most: number): Store {
  const files = process.getBuiltinModule('node:fs/promises');
  const home = process.getBuiltinModule('node:os').homedir();
  const folder = `${process.env.XDG_CACHE_HOME ?? `${home}/.cache`}/tanklab/${name}`;
  return {
    get: async (key) => new Uint8Array(await files.readFile(`${folder}/${key}`)),
    async put(key, content) {
      await files.mkdir(folder, { recursive: true });
      // Another process must never read half of it.
      const draft = `${folder}/${crypto.randomUUID()}`;
      await files.writeFile(draft, content);
      await files.rename(draft, `${folder}/${key}`);
      const paths = (await files.readdir(folder)).map((file) => `${folder}/${file}`);
      const dated = await Promise.all(
        paths.map(async (path) => ({ path, time: (await files.stat(path)).mtimeMs })),
      );
      for (const { path } of dated.sort((a, b) => b.time - a.time).slice(most))
        await files.rm(path);
    },
  };
}

export const inNode: boolean = globalThis.process?.getBuiltinModule !== undefined;

/** @param most how many to keep. The oldest go first. */
export function openStore(name: string, most: number): Store {
  const store = () => (inNode ? onDisk : inBrowser)(name, most);
  return {
    get: (key) =>
      store()
        .get(key)
        .catch(() => undefined),
    put: (key, content) =>
      store()
        .put(key, content)
        .catch(() => {}),
  };
}
