#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { aimCommand } from './aim.ts';
import { battleCommand } from './battle.ts';
import { checkCommand } from './check.ts';
import { compareCommand } from './compare.ts';
import { diagnoseCommand } from './diagnose.ts';
import { exportCommand } from './export.ts';
import { importCommand } from './import.ts';
import { joinCommand } from './join.ts';
import { printNote, refuseOverwriting } from './output.ts';
import { renderCommand } from './render.ts';
import { replayCommand } from './replay.ts';
import { rosterCommand } from './roster.ts';
import { runCommand } from './run.ts';
import { serveCommand } from './serve.ts';
import { sweepCommand } from './sweep.ts';
import { reasonOf } from './system-errors.ts';
import { tournamentCommand } from './tournament.ts';
import { tuneCommand } from './tune.ts';

const program = new Command('tanklab')
  .description('See how Robocode bots move and aim.')
  .version(version)
  // So that export can have a --version of its own.
  .enablePositionalOptions()
  .hook('preAction', (_, command) => refuseOverwriting(command))
  .addCommand(serveCommand)
  .addCommand(runCommand)
  .addCommand(battleCommand)
  .addCommand(renderCommand)
  .addCommand(checkCommand)
  .addCommand(diagnoseCommand)
  .addCommand(replayCommand)
  .addCommand(aimCommand)
  .addCommand(compareCommand)
  .addCommand(sweepCommand)
  .addCommand(tuneCommand)
  .addCommand(rosterCommand)
  .addCommand(tournamentCommand)
  .addCommand(importCommand)
  .addCommand(joinCommand)
  .addCommand(exportCommand);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, such as `head`, is no failure.
  if (error.code === 'EPIPE') process.exit();
  printNote(`error: Standard output: ${reasonOf(error)}`);
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  printNote(`error: ${reasonOf(error)}`);
  process.exitCode = 1;
}
