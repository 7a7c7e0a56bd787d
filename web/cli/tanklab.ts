#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { aimCommand } from './aim.ts';
import { compareCommand } from './compare.ts';
import { exportCommand } from './export.ts';
import { importCommand } from './import.ts';
import { replayCommand } from './replay.ts';
import { rosterCommand } from './roster.ts';
import { runCommand } from './run.ts';
import { serveCommand } from './serve.ts';
import { sweepCommand } from './sweep.ts';
import { tuneCommand } from './tune.ts';

const program = new Command('tanklab')
  .description('See how Robocode bots move and aim.')
  .version(version)
  .addCommand(serveCommand)
  .addCommand(runCommand)
  .addCommand(replayCommand)
  .addCommand(aimCommand)
  .addCommand(compareCommand)
  .addCommand(sweepCommand)
  .addCommand(tuneCommand)
  .addCommand(rosterCommand)
  .addCommand(importCommand)
  .addCommand(exportCommand);

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
