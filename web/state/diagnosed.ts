// The diagnosis of the battle on show, kept up with it.
import { computed, type ReadonlySignal, untracked } from '@preact/signals-core';
import type { Diagnosis } from '../engine/diagnosis.ts';
import { onChange } from '../engine/signals.ts';
import { isSame, type Playthrough } from '../scene/playthrough.ts';
import type { Scene } from '../scene/schema.ts';
import { perReader } from './per-reader.ts';
import type { Uses } from './reader-state.ts';

type DiagnosedState = Uses<'battle' | 'player' | 'view'>;

/** The reader's battle may go on for ever, so only its last ticks are read. */
const longestLook = 30_000;

/** What a bot did before its settings were changed says nothing about it as it is. */
function lastChange({ scene, inputs }: Playthrough, bot: number, latest: number): number {
  const settingsIn = ({ bots }: Scene): unknown => ({ ...bots[bot], name: '', start: undefined });
  const changes = [{ tick: 0, scene }, ...inputs]
    .filter((it) => 'scene' in it)
    .filter(({ tick }) => tick <= latest);
  const newest = changes.at(-1)?.scene ?? scene;
  const older = changes.findLastIndex(
    (it) =>
      it.scene.bots[bot] !== newest.bots[bot] && !isSame(settingsIn(it.scene), settingsIn(newest)),
  );
  return changes[older + 1]?.tick ?? 0;
}

/** It changes when it is time to look again: while the battle grows, after every tenth or so. */
function progressOf({ player }: DiagnosedState): number {
  const { latest = 0, growing } = player.session ?? {};
  const moving = player.playing || player.seeking || growing;
  return moving ? -Math.floor(10 * Math.log(latest + 600)) : latest;
}

function follow(state: DiagnosedState, bot: number): ReadonlySignal<Diagnosis | undefined> {
  const { player, battle } = state;
  const progress = computed(() => progressOf(state));
  let last: { latest: number; basis: unknown[]; diagnosis: Diagnosis } | undefined;
  return computed(() => {
    const { history } = player;
    const stage = progress.value;
    if (!history || bot >= history.scene.bots.length) return undefined;
    if (!battle.can.edit) return history.diagnose(bot);
    const { latest } = history;
    const playthrough = untracked(() => player.playthrough);
    const from = lastChange(playthrough, bot, latest);
    // A drag is an edit on every frame, but changes none of the ticks that were read.
    const basisUpTo = (tick: number): unknown[] => [
      history,
      stage,
      from,
      playthrough.scene,
      playthrough.inputs.findLast((input) => input.tick < tick),
    ];
    const kept = last && last.latest <= latest ? last : undefined;
    if (kept && basisUpTo(kept.latest).every((it, at) => it === kept.basis[at]))
      return kept.diagnosis;
    const diagnosis = history.diagnose(bot, Math.max(from, latest - longestLook));
    last = { latest, basis: basisUpTo(latest), diagnosis };
    return diagnosis;
  });
}

const diagnoses = perReader((state: DiagnosedState) => {
  // An example belongs to the battle as it was played.
  onChange(
    () => [state.player.history],
    () => state.view.update({ example: undefined }),
  );
  return new Map<number, ReadonlySignal<Diagnosis | undefined>>();
});

/** Absent until the core has loaded. */
export function diagnosisOf(state: DiagnosedState, bot: number): Diagnosis | undefined {
  const known = diagnoses(state);
  if (!known.has(bot)) known.set(bot, follow(state, bot));
  return known.get(bot)?.value;
}
