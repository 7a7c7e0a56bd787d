// Exported bots in the real Tank Royale, at the game's own time limit for a turn.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseScene } from '../../web/scene/parse.ts';
import {
  canRun,
  champion,
  fight,
  install,
  orbiter,
  shortForms,
} from '../web/export/royale-games.ts';
import { sampleBot } from '../web/tank-royale.ts';
import { report, whole } from './report.ts';

// The other samples are a team's parts, which fight only together.
const samples =
  'Corners Crazy Fire MyFirstBot PaintingBot RamFire SpinBot Target TrackFire VelociBot Walls';
const setup = {
  numberOfRounds: 10,
  turnTimeout: Number(process.env.TANKLAB_TURN_TIMEOUT ?? 30_000),
};
const root = mkdtempSync(join(tmpdir(), 'tanklab-export-'));

async function play(what, settings, form, foes, target) {
  if (!canRun(form)) return;
  const bots = [{ name: 'Teal', ...settings }];
  const folder = install(
    join(root, form),
    parseScene({ version: 1, rules: 'tank-royale', bots }),
    form,
  );
  for (const foe of foes) {
    const result = await fight('TealBot', [folder, sampleBot(foe)], setup);
    const skipped = form === 'full' ? `, ${result.skippedTurns} skipped` : '';
    report(
      `${what} against ${foe}: rounds won of ${setup.numberOfRounds}`,
      String(result.roundsWon),
      `target ${target}; ${Math.round(100 * result.scoreShare)}% of the score, ` +
        `${result.wallHits} wall hits in ${whole(result.turns)} turns${skipped}`,
    );
    if (result.errors) console.log(result.errors);
  }
}

try {
  await play('The champion', champion, 'full', samples.split(' '), 9);
  for (const form of shortForms) await play(`The short ${form} bot`, orbiter, form, ['Walls'], 6);
} finally {
  rmSync(root, { recursive: true });
}
