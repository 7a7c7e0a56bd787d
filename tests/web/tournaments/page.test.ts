import { expect, test, vi } from 'vitest';
import { TournamentPage } from '../../../web/panels/tournament/tournament-page.ts';
import { usualSettings } from '../../../web/tournaments/settings.ts';
import { answer } from '../../../web/tournaments/worker.ts';
import { poolOf } from '../experiments/workers.ts';
import { entry } from './entries.ts';

function memoryStore() {
  const all = new Map();
  return {
    list: async () => [...all.values()].map(({ listing }) => listing),
    read: async (id) => structuredClone(all.get(id)),
    write: async (listing, kept) =>
      all.set(listing.id, { results: new Map(), ...all.get(listing.id), listing, kept }),
    addResult: async (id, key, result) => all.get(id).results.set(key, result),
    delete: async (id) => all.delete(id),
  };
}

const pageOn = (store) =>
  new TournamentPage({ pool: poolOf(1, answer), store, draw() {}, drawSoon() {} });

async function playedOn(store) {
  const page = pageOn(store);
  const entries = ['circle', 'random'].map((type) =>
    entry(type, { movement: { type }, gun: { type: 'linear' } }),
  );
  page.begin({ entries, settings: { ...usualSettings, rounds: 1 } }, 'Spring');
  page.start();
  await expect.poll(() => page.running.work).toBeUndefined();
  return page;
}

test('a tournament is there on the next visit, and comes back whole after it is deleted', async () => {
  const store = memoryStore();
  const { id } = await playedOn(store);
  const visit = async () => {
    const page = pageOn(store);
    await page.open(id);
    return page;
  };
  const stateOf = ({ title, tournament, running }) => [title, tournament.done, running.started];
  const page = await visit();
  expect(stateOf(page)).toEqual(['Spring', 1, true]);
  await page.delete();
  expect([page.storage.listings, await store.list()]).toEqual([[], []]);
  page.notice.undo();
  expect(stateOf(await visit())).toEqual(['Spring', 1, true]);
});

test('a tab that has waited for another plays none of its battles again', async () => {
  const store = memoryStore();
  const { id } = await playedOn(store);
  const results = (await store.read(id)).results;
  const unplayed = {
    ...store,
    read: async (it) => ({ ...(await store.read(it)), results: new Map() }),
  };
  const played = vi.fn(answer);
  let giveTurn = () => {};
  const lock = () =>
    new Promise((go) => {
      giveTurn = go;
    });
  const page = new TournamentPage({
    pool: poolOf(1, played),
    store: unplayed,
    lock,
    draw() {},
    drawSoon() {},
  });
  await page.open(id);
  expect([page.tournament.done, Boolean(page.running.work)]).toEqual([0, true]);
  unplayed.read = store.read;
  giveTurn();
  await expect.poll(() => page.running.work).toBeUndefined();
  expect([page.tournament.results, played.mock.calls]).toEqual([results, []]);
});

test('the page plays on without storage, and knows that it has none', async () => {
  const refuse = () => Promise.reject(new Error('full'));
  const { tournament, storage } = await playedOn({ write: refuse, addResult: refuse });
  expect([tournament.done, storage.failed]).toEqual([1, true]);
});
