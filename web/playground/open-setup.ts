// Opens a classic .battle set-up as a scene, and asks for the robots that it lacks.
import { html, nothing } from 'lit/html.js';
import { botsInFiles } from '../robots/bots-in-files.ts';
import { botsOfMatches, matchAmong } from '../robots/wanted-robots.ts';
import { readBattleSetup, sceneOfSetup } from '../scene/battle-setup.ts';
import { ownChoices } from '../state/bot-choices.ts';
import type { MyScenes } from '../state/my-scenes.ts';
import type { Uses } from '../state/reader-state.ts';
import { type ChosenFile, filesIn } from '../ui/dropped-files.ts';
import { showDialog } from '../ui/own-dialog.ts';
import { fileButton } from '../ui/taking-files.ts';
import './open-setup.css';

/**
 * @param others the files that came with it. They are searched before My scenes.
 * @throws an error for the user
 */
export async function openSetup(
  { player, notices }: Uses<'player' | 'notices'>,
  scenes: MyScenes,
  file: File,
  others: ChosenFile[],
): Promise<void> {
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  const setup = await readBattleSetup(file, warn);
  const stored = ownChoices(scenes.library.entries)
    .flatMap(({ choices }) => choices.flatMap(({ bots }) => bots))
    // A sample that the reader has edited is not the one that the set-up means.
    .filter(({ robot }) => robot && !robot.main.startsWith('sample.'));
  const brought: typeof stored = [];
  let [missing, faults]: [string[], string[]] = [[], []];

  /** Says whether the battle is open. */
  async function tryWith(files: ChosenFile[]): Promise<boolean> {
    const read = files.length > 0 ? await botsInFiles(files) : { bots: [], faults: [] };
    brought.push(...read.bots);
    ({ faults } = read);
    const found = await Promise.all(
      setup.robots.map(async (it) => (await matchAmong(it, brought)) ?? matchAmong(it, stored)),
    );
    missing = [...new Set(setup.robots.flatMap(({ written }, at) => (found[at] ? [] : written)))];
    if (missing.length > 0) return false;
    const matches = found.flatMap((it) => it ?? []);
    const bots = matches.length > 0 ? botsOfMatches(setup.robots, matches) : brought;
    for (const { bot, doubt } of matches) {
      if (doubt) warn(doubt);
      if (stored.includes(bot)) warn(`${bot.robot?.main} is the latest one in My scenes.`);
    }
    for (const bot of brought) {
      if (matches.length === 0 || matches.some((it) => it.bot === bot)) continue;
      warn(`${bot.name} does not play, because the set-up does not name it.`);
    }
    const scene = sceneOfSetup(setup, bots, warn);
    const title = file.name.replace(/\.battle$/i, '') || file.name;
    scenes.openAfresh(scenes.library.keep({ title, scene, bot: 0, drafts: [] }));
    player.playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    const lines = [...faults, ...[...new Set(warnings)].map((it) => `${file.name}: ${it}`)];
    if (lines.length > 0) notices.show(new Error(lines.join('\n')));
    return true;
  }

  if (await tryWith(others)) return;
  async function take(items: (File | FileSystemEntry)[]): Promise<void> {
    const before = missing.length;
    try {
      if (await tryWith((await Promise.all(items.map(filesIn))).flat())) return shown.close();
      if (missing.length === before && faults.length === 0)
        faults = ['That holds none of these robots.'];
    } catch (error) {
      faults = [(error as Error).message];
    }
    shown.draw();
  }
  const body = (): unknown => html`<div class="missing-robots">
    <p><b>${file.name}</b> needs ${missing.length > 1 ? 'these robots' : 'this robot'}:</p>
    <ul aria-live="polite">${missing.map((name) => html`<li>${name}</li>`)}</ul>
    <p>Drop each one’s .java files, folder or jar here. They are in Robocode’s <b>robots</b> folder.</p>
    ${faults.length > 0 ? html`<p class="fault" role="alert">${faults.join('\n')}</p>` : nothing}
    ${fileButton('Choose files', take)}
  </div>`;
  const shown = showDialog('Robots for this battle', body);
}
