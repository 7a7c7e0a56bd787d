import { parse } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { stillFile } from '../arena/flat/still.ts';
import { overlays } from '../arena/overlays/index.ts';
import { limits } from '../scene/limits.ts';
import { playthroughOf } from '../scene/playthrough.ts';
import { usualOverlays } from '../scene/presets.ts';
import { createReaderState } from '../state/reader-state.ts';
import { plural } from '../text/numbers.ts';
import { loadEntry } from './entry.ts';
import { wholeNumber } from './input.ts';
import { outOption, printNote, writeText } from './output.ts';
import { standardPalette } from './standard-palette.ts';

interface Options {
  tick: number;
  overlays?: string[];
  bot: number;
  theme: 'light' | 'dark';
  out?: string;
}

const overlayNames = overlays.map(({ name }) => name);

function overlayList(text: string): string[] {
  const words = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  return [...words].flatMap((word) => {
    if (word === 'all') return overlayNames;
    if (word === 'none') return [];
    if (overlayNames.includes(word)) return word;
    const known = overlayNames.toSorted().join(', ');
    throw new InvalidArgumentError(
      `There is no overlay ${JSON.stringify(word)}. Use ${known}, all or none.`,
    );
  });
}

async function render(path: string, options: Options): Promise<void> {
  const { tick, bot, theme, out } = options;
  if (out && /\.(png|jpe?g|gif|webp|pdf)$/i.test(out)) {
    throw new Error(`--out must name an .svg file, not ${out}. The picture is always SVG.`);
  }
  const scene = (await loadEntry(path)).scene;
  if (bot > scene.bots.length) {
    throw new Error(`--bot is ${bot}, but the scene has ${plural(scene.bots.length, 'bot')}.`);
  }
  const state = createReaderState();
  const { doc, player, view } = state;
  const title = parse(path).name;
  await doc.load({ playthrough: playthroughOf(scene, tick), title, bot: bot - 1 });
  view.update({ overlays: new Set(options.overlays ?? usualOverlays) });
  try {
    await player.start();
    const { session } = player;
    if (session?.fault) throw session.fault;
    if (session?.tick !== tick) {
      throw new Error(`--tick is ${tick}, but the battle ends on tick ${session?.tick}.`);
    }
    for (const { description } of session.robotFaults ?? []) printNote(description);
    await writeText([await stillFile(state, standardPalette(theme === 'dark'), title)], out);
  } finally {
    player.stop();
  }
}

export const renderCommand = new Command('render')
  .description('draw one tick of a scene from above, as SVG, with no browser')
  .argument('<scene.json>', 'the scene file')
  .option('--tick <n>', 'the tick to draw', wholeNumber(0, limits.ticks), 0)
  .option(
    '--overlays <list>',
    'names with commas between, or all or none (default: as in a figure)',
    overlayList,
  )
  .option(
    '--bot <n>',
    'the bot that the overlays are about, from 1',
    wholeNumber(1, limits.bots),
    1,
  )
  .addOption(
    new Option('--theme <name>', 'the colours').choices(['light', 'dark']).default('light'),
  )
  .addOption(outOption())
  .action(render);
