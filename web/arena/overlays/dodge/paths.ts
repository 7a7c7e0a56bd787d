// The ways that are open to a surfer, each with its chance of a hit, and the one that it takes.

import { chanceInWords, isDodging, mainPaths, pathLetters } from '../../../state/dodge-choices.ts';
import { type DodgeState, dodgeOf, dodgerOf } from '../../../state/explained-dodge.ts';
import type { InterpolatedFrame } from '../../interpolated-frame.ts';
import type { Drawing } from '../../render/drawing.ts';

export function drawPaths(drawing: Drawing, shown: InterpolatedFrame, state: DodgeState): void {
  const report = dodgeOf(state);
  const dodger = shown.bots[dodgerOf(state)];
  if (!report || !dodger) return;
  const { palette } = shown;
  const named = state.battle.can.showDecisions && isDodging(report) ? mainPaths(report) : [];
  // The path taken is drawn last, on top.
  for (const path of report.paths.toSorted((a, b) => Number(a.taken) - Number(b.taken))) {
    const { points, taken, chance } = path;
    const end = points.at(-1);
    if (!end) continue;
    const colour = taken ? palette.adjusted : palette.muted;
    drawing.path(
      [dodger.position, ...points],
      taken ? { colour, width: 3.5, round: true } : { colour, width: 1.5, dash: 7 },
    );
    drawing.dot(end, { colour, width: taken ? 9 : 6 });
    const letter = pathLetters[named.indexOf(path)];
    if (letter) drawing.label(`${letter} · ${chanceInWords(chance)}`, end, colour, 'note');
  }
}
