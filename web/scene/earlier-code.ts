// A battle's history holds code that the reader has since replaced, and a bot keeps its code when
// it is given another movement or gun. Nobody expects to hand out either with a link.
import { asPlayed } from './as-played.ts';
import { type Playthrough, playthroughOf, sceneAt } from './playthrough.ts';
import type { Bot, Scene } from './schema.ts';
import { starterScripts } from './script.ts';
import { slidersOf, withSlider } from './sliders.ts';

type Part = Bot['movement'] | Bot['gun'];

const partsOf = ({ bots }: Scene): Part[] => bots.flatMap(({ movement, gun }) => [movement, gun]);

const runningCode = (scene: Scene): string[] =>
  partsOf(asPlayed(scene)).flatMap(({ type, source }) => (type === 'script' ? [source] : []));

/** Moving a slider rewrites a number in the code, which does not make it other code. */
const withSlidersAtRest = (source: string): string =>
  slidersOf(source).reduce((code, it) => withSlider(code, it.name, it.setting.min), source);

const scenesOf = ({ scene, inputs }: Playthrough): Scene[] => [
  scene,
  ...inputs.flatMap((input) => ('scene' in input ? [input.scene] : [])),
];

/** The code in it that no bot of the latest scene runs, other than Tanklab's own starters. */
export function earlierCodeIn(playthrough: Playthrough): Set<string> {
  const shown = ['', ...Object.values(starterScripts), ...runningCode(sceneAt(playthrough))];
  const programs = new Set(shown.map(withSlidersAtRest));
  const sources = new Set(
    scenesOf(playthrough).flatMap((it) => partsOf(it).map((part) => part.source)),
  );
  return new Set([...sources].filter((source) => !programs.has(withSlidersAtRest(source))));
}

/** Whether the battle so far cannot be played again without its earlier code. */
export function ranEarlierCode(playthrough: Playthrough): boolean {
  const earlier = earlierCodeIn(playthrough);
  return scenesOf(playthrough).some((scene) => runningCode(scene).some((it) => earlier.has(it)));
}

/** The same moment if that code never ran, and otherwise the latest scene from its start. */
export function withoutEarlierCode(playthrough: Playthrough): Playthrough {
  const earlier = earlierCodeIn(playthrough);
  const cleanPart = <Of extends Part>(part: Of): Of =>
    earlier.has(part.source) ? { ...part, source: '' } : part;
  const clean = (scene: Scene): Scene => ({
    ...scene,
    bots: scene.bots.map((bot) => ({
      ...bot,
      movement: cleanPart(bot.movement),
      gun: cleanPart(bot.gun),
    })),
  });
  if (ranEarlierCode(playthrough)) return playthroughOf(clean(sceneAt(playthrough)));
  const inputs = playthrough.inputs.map((it) =>
    'scene' in it ? { ...it, scene: clean(it.scene) } : it,
  );
  return { ...playthrough, scene: clean(playthrough.scene), inputs };
}

/** For a scene that goes into an experiment, which has a link too. */
export const withoutUnusedCode = (scene: Scene): Scene =>
  withoutEarlierCode(playthroughOf(scene)).scene;
