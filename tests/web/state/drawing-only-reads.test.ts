import { signal } from '@preact/signals-core';
import { expect, test, vi } from 'vitest';
import { interpolateFrame } from '../../../web/arena/interpolated-frame.ts';
import { overlays } from '../../../web/arena/overlays/index.ts';
import { colourNames } from '../../../web/arena/palette.ts';
import { Drawing } from '../../../web/arena/render/drawing.ts';
import { Redraw } from '../../../web/element/redraw.ts';
import { workbench } from '../../../web/element/workbench.ts';
import { findPreset } from '../../../web/scene/presets.ts';
import { reader } from './reader.ts';

// Templates are plain values, so all that the panels need of a page is a few things that do nothing.
vi.hoisted(() => {
  const anything = new Proxy(class {}, {
    get: (_, key) => (key === Symbol.toPrimitive ? () => '' : anything),
    set: () => true,
    apply: () => anything,
    construct: () => anything,
  });
  for (const name of ['document', 'CSSStyleSheet', 'ResizeObserver']) vi.stubGlobal(name, anything);
});

vi.mock('@preact/signals-core', async (importOriginal) => {
  const library = await importOriginal();
  return { ...library, signal: vi.fn(library.signal) };
});

/** How many of all the signals that there are hold something else after `act`. */
async function signalsChangedBy(act) {
  const before = signal.mock.results.map(({ value: made }) => [made, made.peek()]);
  await act();
  return before.filter(([made, value]) => made.peek() !== value).length;
}

const grey = [0.5, 0.5, 0.5];
const palette = { ...Object.fromEntries(colourNames.map((name) => [name, grey])), bot: () => grey };
const drawing = new Drawing();

/** Every overlay, and every panel. */
function draw(state) {
  const shown = interpolateFrame(state, palette);
  drawing.clear();
  for (const overlay of overlays) overlay.draw(drawing, shown, state);
  workbench({ state, arena: {}, failure: undefined });
}

async function watching(preset, inspector) {
  const state = await reader(findPreset(preset).scene);
  state.view.update({ inspector, overlays: new Set(overlays.map(({ name }) => name)) });
  await state.player.seek(300);
  return state;
}

test.each([
  ['welcome', 'why-heading'],
  ['inside-the-gun', 'why-shot'],
  ['surf', 'why-dodge'],
])('drawing %s with %s open sets no signal', async (preset, inspector) => {
  const state = await watching(preset, inspector);
  draw(state);
  await vi.dynamicImportSettled();
  for (const tick of [301, 340, 120]) {
    expect(await signalsChangedBy(() => state.player.seek(tick))).toBeGreaterThan(0);
    expect(await signalsChangedBy(() => draw(state))).toBe(0);
  }
});

test('the shot that is followed does not depend on how often it was drawn', async () => {
  const drawn = await watching('inside-the-gun', 'why-shot');
  const unseen = await watching('inside-the-gun', 'why-shot');
  const followed = new Set();
  for (let tick = 305; tick <= 500; tick += 5) {
    for (const { player } of [drawn, unseen]) await player.seek(tick);
    followed.add(drawn.shot.current.report.wave.fireTick);
    if (tick % 50 === 0)
      expect(unseen.shot.current.report.wave).toEqual(drawn.shot.current.report.wave);
  }
  expect(followed.size).toBeGreaterThan(2);
});

test('a shot in flight is explained once, and not again on every tick', async () => {
  const { player, shot } = await watching('inside-the-gun', 'why-shot');
  const { report } = shot.current;
  await player.seek(301);
  expect(report.wave.fireTick).toBeLessThan(300);
  expect(shot.current.report).toBe(report);
});

test('a drawing is asked for again once, and only after a change to what it read', async () => {
  const { battle, player, view } = await reader();
  const onStale = vi.fn();
  new Redraw(onStale).run(() => battle.frame);
  view.update({ scoreOpen: true });
  player.speed = 2;
  expect(onStale).not.toHaveBeenCalled();
  for (const tick of [1, 2]) await player.seek(tick);
  expect(onStale).toHaveBeenCalledOnce();
});
