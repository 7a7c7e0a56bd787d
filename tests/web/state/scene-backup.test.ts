import { expect, test } from 'vitest';
import { readBackup, writeBackup } from '../../../web/state/scene-backup.ts';
import { SceneLibrary } from '../../../web/state/scene-library.ts';
import { memoryStore } from './reader.ts';

const work = (title, seed) => ({
  title,
  bot: 0,
  scene: { version: 1, seed, bots: [{}] },
  drafts: [{ paths: [['bots', 0, 'gun', 'source']], text: 'if (half' }],
});
const listed = (library) =>
  library.entries.map(({ title, scene }) => `${title} ${scene.seed}`).sort();
const restore = async (library, text) => library.restore(await readBackup(new Blob([text]))).length;

function backedUp() {
  const library = new SceneLibrary(memoryStore({ 'tanklab.scenes.1': '{"title": "Cut' }));
  const entries = [work('Laps', 1), work('Laps', 1), work('Orbit', 2)].map((it) => library.add(it));
  return { library, entries, text: writeBackup(library.entries) };
}

test('every scene comes back whole in another browser, duplicates and unreadable ones too', async () => {
  const { library, text } = backedUp();
  const other = new SceneLibrary(memoryStore());
  expect([await restore(other, `\uFEFF${text}`), await restore(other, text)]).toEqual([4, 0]);
  expect(other.entries).toEqual(library.entries);
});

test('a scene that has changed since stays, and its old self comes back beside it just once', async () => {
  const { library, entries, text } = backedUp();
  library.save({ ...entries[2], scene: work('', 3).scene });
  library.put({ ...entries[0], title: 'Renamed' });
  library.remove(entries[1].id);
  library.remove('1');
  expect([await restore(library, text), await restore(library, text)]).toEqual([3, 0]);
  expect(listed(library).slice(1)).toEqual(['Laps (2) 1', 'Orbit (2) 2', 'Orbit 3', 'Renamed 1']);
});

test.each([
  [(text) => text.slice(0, -40), /cut off/],
  [(text) => text.replace('"myScenes":1', '"myScenes":2'), /newer Tanklab/],
  [(text) => text.replace('"scene":', '"scone":'), /entry 1 has a missing or wrong "scene"/],
  [(text) => text.replace('"text":', '"test":'), /entry 1 has a missing or wrong "drafts"/],
  [() => '{"version":1,"bots":[{}]}', /a scene, not a copy of My scenes/],
])('a file that is not sound says why: case %#', (damage, message) =>
  expect(readBackup(new Blob([damage(backedUp().text)]))).rejects.toThrow(message),
);
