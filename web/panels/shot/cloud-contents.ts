import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { Vote } from '../../engine/shot-report.ts';
import { featureNames } from '../../scene/features.ts';
import type { Axis } from '../../state/cloud-axes.ts';
import type { Uses } from '../../state/reader-state.ts';
import type { Shot } from '../../state/shot-progress.ts';
import { CloudPoints } from './cloud-points.ts';

type CloudState = Uses<'battle' | 'player' | 'view' | 'shot'>;

/** All that the cloud of records shows. */
export interface CloudContents {
  /** Two make a flat map. */
  axes: readonly Axis[];
  /** Always three: a map is a box that is seen along its third axis. */
  boxAxes: readonly Axis[];
  points: CloudPoints;
  shot: Shot | undefined;
  pointedVote: Vote | undefined;
  zoomed: boolean;
}

/** The reader's choice, then the gun's heaviest features. An author's two make a flat map. */
function axesOf({ view, battle, shot }: CloudState): readonly Axis[] {
  if (view.axes.length === 2) return view.axes;
  const weights = battle.scene.bots[shot.shooter]?.gun.features ?? {};
  const unchosen = featureNames.filter((name) => !view.axes.includes(name));
  const heaviest = unchosen.toSorted((a, b) => (weights[b] ?? -1) - (weights[a] ?? -1));
  // In the catalogue's order, so that the cloud does not flip as one weight passes another.
  const added = unchosen.filter((name) => heaviest.indexOf(name) < 3 - view.axes.length);
  return [...view.axes, ...added];
}

export function cloudContents(state: CloudState): ReadonlySignal<CloudContents> {
  const points = new CloudPoints();
  const records = computed(() => {
    const { session } = state.player;
    const { current: shot } = state.shot;
    const axes = axesOf(state);
    const boxAxes = axes.length === 2 ? [...axes, ...axes.slice(1)] : axes;
    if (session && shot) points.update(session, shot.bot, shot.report.target, boxAxes);
    return { axes, boxAxes, points, shot };
  });
  return computed(() => ({
    ...records.value,
    pointedVote: state.shot.pointedVote,
    zoomed: state.view.cloudZoomed,
  }));
}
