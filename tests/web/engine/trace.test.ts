import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { replayable, traceOfScene } from '../../../web/engine/trace.ts';
import { limits } from '../../../web/scene/limits.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { parseTraceScript } from '../../../web/scene/trace-script.ts';
import { fixture, scratchFile } from '../command.ts';
import { hasRealEngine, recorder } from '../real-engine.ts';
import { firstDifference, recordTrace, replayTrace, resultsOf } from '../traces.ts';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const duel = (rules, mode, first, second) =>
  parseScene({
    version: 1,
    rules,
    mode,
    bots: [
      { movement: { type: first }, gun: { type: 'clustering' } },
      { movement: { type: second }, gun: { type: 'head-on' } },
    ],
  });

describe.each(['classic', 'tank-royale'])('under %s rules', (rules) => {
  test.each(readdirSync(fixture(`traces/${rules}`)))('WebAssembly reproduces %s', async (name) => {
    const { ticks, roundEnded, scores, ...script } = readJson(fixture(`traces/${rules}/${name}`));
    const ours = await replayTrace(parseTraceScript(script), ticks.length - 1);
    expect(firstDifference({ ticks, roundEnded, scores }, ours)).toBeUndefined();
  });

  test.each(['battle', 'practice'])(
    'the commands of a %s replay to the same ticks',
    async (mode) => {
      const ours = await recordTrace(duel(rules, mode, 'orbit', 'random'), 2000);
      const replayed = await replayTrace(parseTraceScript(JSON.parse(JSON.stringify(ours))), 2000);
      expect(ours.roundEnded).toBe(mode === 'battle');
      expect(firstDifference(resultsOf(replayed), ours)).toBeUndefined();
    },
  );
});

test('Tank Royale bots give no command before they have seen tick 1', async () => {
  const { bots } = await recordTrace(duel('tank-royale', 'battle', 'orbit', 'random'), 5);
  expect(bots[0].commands.map(({ tick }) => tick)).toEqual([1, 2, 3, 4]);
});

test.skipIf(!hasRealEngine)('the installed Robocode has today’s corners and rams', async () => {
  const files = ['corners.json', 'ram-stale-box.json'].map((name) => [
    fixture(`traces/classic/${name}`),
    scratchFile(name),
  ]);
  await recorder(['record', ...files.flat()], { SEEDS: '1' });
  for (const [current, installed] of files) {
    expect(firstDifference(readJson(current).ticks, readJson(installed).ticks)).toBeUndefined();
  }
});

test.skipIf(!hasRealEngine)(
  'real Robocode plays our bots’ commands to the same ticks',
  async () => {
    const textbook = { guard: false, smoothing: 'stepwise', lookahead: 30, margin: 100 };
    // One gun a scene: whether crossing bullets meet can hang on the engine's shuffle.
    const scenes = [
      [
        { movement: { type: 'surf' } },
        { movement: { type: 'random' }, gun: { type: 'clustering' } },
      ],
      [
        { movement: { type: 'orbit' }, walls: textbook, gun: { type: 'linear' } },
        { movement: { type: 'circle' } },
      ],
    ].map((bots) => parseScene({ version: 1, mode: 'battle', bots }));
    const ours = await Promise.all(scenes.map((scene) => recordTrace(scene, 1000)));
    const files = ours.map((trace, index) => [
      scratchFile(`ours-${index}.json`, trace),
      scratchFile(`real-${index}.json`),
    ]);
    await recorder(['record', ...files.flat()], { SEEDS: '2' });

    files.forEach(([, realFile], index) => {
      // The recorder stops where the engine's own shuffling would decide the outcome.
      const { ticks } = readJson(realFile);
      expect(ticks.length).toBeGreaterThan(200);
      expect(firstDifference(ticks, ours[index].ticks.slice(0, ticks.length))).toBeUndefined();
    });
  },
);

test('a trace that replay would refuse for its size is not written', async () => {
  const trace = () =>
    text(replayable(traceOfScene(parseScene({ version: 1, bots: [{ name: 'Zoë' }] }), 20)));
  const size = Buffer.byteLength(await trace());
  const limit = vi.spyOn(limits, 'traceBytes', 'get').mockReturnValue(size);
  onTestFinished(() => limit.mockRestore());
  expect(JSON.parse(await trace()).ticks).toHaveLength(21);
  limit.mockReturnValue(size - 1);
  await expect(trace()).rejects.toThrow('more than replay reads. Give fewer --ticks.');
});
