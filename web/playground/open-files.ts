// The page shows one scene or battle, so with several files it says what became of each.
import { headBytes, kindOf } from '../files/kind.ts';
import { howToUse, languageOf } from '../files/language.ts';
import { isBattleSetup } from '../files/open.ts';
import { loadPart } from '../files/own-parts.ts';
import { botOf, decodeBotLink, isBotLink, readEntryFile } from '../scene/bot-file.ts';
import { limits } from '../scene/limits.ts';
import type { Bot } from '../scene/schema.ts';
import { addBots } from '../state/adding-bots.ts';
import type { MyScenes } from '../state/my-scenes.ts';
import type { Uses } from '../state/reader-state.ts';
import type { ViewerNeeds } from '../state/recorded-viewer.ts';
import type { Entry } from '../state/scene-library.ts';
import { wordFor } from '../text/numbers.ts';
import { type ChosenFile, filesIn } from '../ui/dropped-files.ts';
import { restoreScenes } from './restore-scenes.ts';

export type FileState = Uses<'doc' | 'battle' | 'player' | 'view' | 'notices'> & ViewerNeeds;

const list = new Intl.ListFormat('en');

const titleOf = ({ name }: File): string => name.replace(/(\.json)?(\.gz|\.zip)?$/i, '') || name;

/** An exercise has a page of its own. */
async function openExercise(file: File, among: number): Promise<void> {
  if (among > 1) throw new Error('It is an exercise. Open it by itself.');
  const { encodeExerciseLink, readExerciseFile } = await loadPart(import('../exercises/file.ts'));
  location.assign(`exercise/#${encodeExerciseLink(await readExerciseFile(file))}`);
}

/** Every scene goes into My scenes. The first battle is shown, or else the first scene. */
async function openFiles(
  state: FileState,
  scenes: MyScenes,
  files: readonly File[],
  notes: string[],
): Promise<void> {
  const kept: { file: File; entry: Entry }[] = [];
  const failures: string[] = [];
  let battle: File | undefined;

  async function take(file: File): Promise<void> {
    const note = (text: string): void => void notes.push(`${file.name}: ${text}`);
    const kind = kindOf(await file.slice(0, headBytes).text());
    if (kind === 'my-scenes') return note(await restoreScenes(scenes.library, file));
    if (kind === 'exercise') return openExercise(file, files.length);
    // A plain scene need not wait for the readers of battles to download.
    if (kind !== 'scene') {
      if (battle) return note('It was not opened, because a battle is on show. Open it by itself.');
      const { openRecorded } = await loadPart(import('./open-recorded.ts'));
      if (await openRecorded(state, file)) {
        battle = file;
        return;
      }
    }
    const { scene } = await readEntryFile(file, note);
    kept.push({
      file,
      entry: scenes.library.keep({ title: titleOf(file), scene, bot: 0, drafts: [] }),
    });
  }

  for (const file of files) {
    await take(file).catch(({ message }: Error) => failures.push(`${file.name}: ${message}`));
  }
  const shown = battle ? undefined : kept.shift();
  if (shown) scenes.openAfresh(shown.entry);

  const lines = [...failures, ...notes];
  const [open, others] = [battle ?? shown?.file, kept.map(({ file }) => file.name)];
  if (others.length > 0) {
    lines.unshift(`${list.format(others)} ${wordFor(others.length, 'is', 'are')} in My scenes.`);
  }
  if (open && files.length > 1) lines.unshift(`${open.name} is open.`);
  if (failures.length > 0) state.notices.refuse(lines.join('\n'));
  else if (lines.length > 0) state.notices.show(new Error(lines.join('\n')));
}

const robots = () => loadPart(import('./add-robots.ts'));

/** Any other file, and one with a fault, is left to `openFiles`. */
async function botIn({ path, blob }: ChosenFile, notes: string[]): Promise<Bot | undefined> {
  if (path.includes('/') || kindOf(await blob.slice(0, headBytes).text()) === 'scene') return;
  const own: string[] = [];
  const entry = await readEntryFile(blob, (it) => own.push(`${path}: ${it}`)).catch(
    () => undefined,
  );
  if (!entry || entry.isScene) return;
  notes.push(...own);
  return botOf(entry);
}

/** Says whether there was a set-up among them. It takes all the others for its robots. */
async function openSetupIn(
  state: FileState,
  scenes: MyScenes,
  files: ChosenFile[],
): Promise<boolean> {
  const loose = files.filter(({ path }) => !path.includes('/'));
  const areSetups = await Promise.all(loose.map(({ blob }) => isBattleSetup(blob)));
  const [setup, second] = loose.filter((_, index) => areSetups[index]);
  if (!setup) return false;
  if (second)
    throw new Error(`${setup.path} and ${second.path} are both set-ups. Open one at a time.`);
  const { openSetup } = await loadPart(import('./open-setup.ts'));
  const others = files.filter((it) => it !== setup);
  await openSetup(state, scenes, setup.blob, others).catch((cause: Error) => {
    throw new Error(`${setup.path}: ${cause.message}`, { cause });
  });
  return true;
}

/** Says whether that text is a listing. */
async function openedListing(state: FileState, text: string): Promise<boolean> {
  if (!text.includes('smoothHeading') || /^\s*[{<]/.test(text)) return false;
  const { listingScene, openListing } = await loadPart(import('../state/open-listing.ts'));
  const scene = listingScene({ 'Pasted.java': text });
  if (scene) openListing(state, scene);
  return scene !== undefined;
}

async function openedListingFile(state: FileState, [only, second]: ChosenFile[]): Promise<boolean> {
  if (!only || second || only.blob.size > limits.scriptBytes) return false;
  const { decodeJava } = await loadPart(import('../robots/source-entry.ts'));
  const text = decodeJava(new Uint8Array(await only.blob.arrayBuffer()));
  return (
    !['binary', 'markdown'].includes(kindOf(text.slice(0, headBytes))) && openedListing(state, text)
  );
}

/** Robots and bots among them join the scene, and the rest are opened as scenes and battles. */
export async function openItems(
  state: FileState,
  scenes: MyScenes,
  items: readonly (File | FileSystemEntry)[],
): Promise<void> {
  let files = (await Promise.all(items.map(filesIn))).flat();
  if (files.length === 0 && items.length > 0) throw new Error('That folder is empty.');
  if (await openSetupIn(state, scenes, files)) return;
  if (!/\.json$/i.test(files[0]?.path ?? '') && (await openedListingFile(state, files))) return;
  const notes: string[] = [];
  const read = await Promise.all(files.map((file) => botIn(file, notes)));
  const bots = read.flatMap((bot) => bot ?? []);
  files = files.filter((_, index) => !read[index]);
  if (files.some(({ path }) => !/^[^/]*\.json$/i.test(path))) {
    files = await (await robots()).addRobotsIn(state, files, bots);
  } else if (bots.length > 0) addBots(state, bots);
  if (files.some(({ path }) => path.includes('/'))) {
    throw new Error('There is no robot in that folder. Choose one that holds .java files.');
  }
  await openFiles(
    state,
    scenes,
    files.map(({ blob }) => blob),
    notes,
  );
}

export async function openBotLink(state: FileState, link: string): Promise<void> {
  addBots(state, [await decodeBotLink(link)]);
}

/** Text that is no listing, no bot's link and in none of the games' languages is left alone. */
export async function openPasted(state: FileState, text: string): Promise<void> {
  if (await openedListing(state, text)) return;
  const language = languageOf(text);
  if (language === 'Java') (await robots()).addPastedRobot(state, text);
  else if (language) throw new Error(`This looks like ${language}. ${howToUse(language)}`);
  else if (isBotLink(text)) await openBotLink(state, text);
}
