import { Command } from 'commander';
import { traceOfScene, traceOfScript } from '../engine/trace.ts';
import type { Wanted } from '../files/open.ts';
import { withoutList } from '../files/without-list.ts';
import { readJsonFile } from '../scene/json-file.ts';
import { limits } from '../scene/limits.ts';
import { parseRobotScript, parseTraceScript } from '../scene/trace-script.ts';
import { wholeNumber, withFile } from './input.ts';
import { outOption, writeText } from './output.ts';

const wanted: Wanted = {
  name: 'a trace',
  kinds: ['trace'],
  mostBytes: limits.traceBytes,
  shorten: (json) => withoutList(json, 'ticks', limits.traceScriptBytes),
};

async function replay(
  path: string,
  { ticks, out }: { ticks: number; out?: string },
): Promise<void> {
  const parse = (value: unknown) => parseRobotScript(value) ?? parseTraceScript(value);
  const script = await withFile(path, (file) => readJsonFile(file, wanted, parse));
  const trace =
    'scene' in script
      ? traceOfScene(script.scene, ticks, script.rounds)
      : traceOfScript(script, ticks);
  await writeText(trace, out);
}

export const replayCommand = new Command('replay')
  .description('play the commands of a trace, and print the whole trace as JSON')
  .argument('<script.json>', 'a trace, or just its header and commands')
  .requiredOption(
    '--ticks <n>',
    'how many ticks to play, unless the round ends first',
    wholeNumber(0, limits.traceTicks),
  )
  .addOption(outOption())
  .action(replay);
