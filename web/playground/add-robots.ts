// Java that is dropped, opened or pasted becomes a bot in the scene.
import { html, render } from 'lit/html.js';
import {
  type EntryFile,
  holdsRobot,
  readRobot,
  robotOfSource,
  SeveralRobotsError,
} from '../robots/entry.ts';
import { botOfRobot } from '../scene/bot-file.ts';
import type { Robot } from '../scene/robot.ts';
import type { Bot } from '../scene/schema.ts';
import { addBots } from '../state/adding-bots.ts';
import type { Uses } from '../state/reader-state.ts';
import { writeAnew, writtenBot } from '../state/written-robot.ts';
import { dialog } from '../ui/dialog.ts';

type State = Uses<'doc' | 'battle' | 'player' | 'view' | 'notices'>;

/** Nothing if the reader closes the dialog. */
function askWhich(mains: readonly string[]): Promise<string | undefined> {
  const host = document.body.appendChild(document.createElement('div'));
  return new Promise((resolve) => {
    const closed = (): void => {
      resolve(host.querySelector('dialog')?.returnValue || undefined);
      host.remove();
    };
    const choices = mains.map((main) => html`<button class="quiet" value=${main}>${main}</button>`);
    const form = html`<form class="robot-choices" method="dialog">${choices}</form>`;
    render(dialog('Which robot should play?', form, closed), host);
  });
}

async function chosenRobot(files: EntryFile[]): Promise<Robot | undefined> {
  try {
    return await readRobot(files);
  } catch (error) {
    if (!(error instanceof SeveralRobotsError)) throw error;
    const main = await askWhich(error.mains);
    return main === undefined ? undefined : readRobot(files, main);
  }
}

/**
 * In the playground they join the others. In "Write a bot", source opens in the editor as a scene
 * of its own, and jars take the place of the opponent.
 */
function addRobots(state: State, robots: Robot[], bots: Bot[] = []): void {
  const { battle, player } = state;
  battle.open.close?.();
  const own = writtenBot(state) === undefined ? undefined : robots.find(({ files }) => files);
  if (own) writeAnew(state, own);
  const joining = [...robots.filter((it) => it !== own).map(botOfRobot), ...bots];
  player.playing = true;
  if (joining.length > 0) addBots(state, joining);
}

export function addPastedRobot(state: State, text: string): void {
  addRobots(state, [robotOfSource({ 'Pasted.java': text })]);
}

/**
 * Each jar or zip is a robot by itself, and so are all the other files together.
 * @param bots they join in the same step of Undo
 * @returns the files that are no part of a robot
 */
export async function addRobotsIn<Each extends EntryFile>(
  state: State,
  files: Each[],
  bots: Bot[],
): Promise<Each[]> {
  const isLoose = ({ path }: Each): boolean => !path.includes('/');
  const archives = files.filter((it) => isLoose(it) && /\.(jar|zip)$/i.test(it.path));
  const others = files.filter((it) => isLoose(it) && /\.(json|gz|xml|br|csv)$/i.test(it.path));
  const rest = files.filter((it) => !archives.includes(it) && !others.includes(it));
  const robots: Robot[] = [];
  const failures: string[] = [];
  for (const group of [rest, ...archives.map((it) => [it])].filter((it) => it.length > 0)) {
    try {
      const isRobot = await holdsRobot(group);
      const robot = isRobot && (await chosenRobot(group));
      if (robot) robots.push(robot);
      if (!isRobot) others.push(...group);
    } catch (error) {
      const { message } = error as Error;
      failures.push(archives.length > 1 ? `${group[0]?.path}: ${message}` : message);
    }
  }
  if (robots.length + bots.length > 0) addRobots(state, robots, bots);
  if (failures.length > 0) state.notices.refuse(failures.join('\n'));
  return files.filter((it) => others.includes(it));
}
