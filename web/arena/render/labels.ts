// The text over the picture: the bots' names, and what the overlays wrote.
import { withinArena } from '../../scene/edit.ts';
import type { Point } from '../../scene/schema.ts';
import { say } from '../../text/words.ts';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import { type Colour, isCrowded } from '../palette.ts';
import { destinationSize, routesOf } from '../routes.ts';
import { layOutAnnotation } from './annotation-labels.ts';
import type { Projection } from './camera-pose.ts';
import type { Label } from './drawing.ts';
import { type Box, type LabelRequest, lineHeight, padding, placeLabels } from './label-layout.ts';
import type { Picture } from './picture.ts';

interface Text {
  text: string;
  colour: Colour;
  kind: Label['kind'] | 'name' | 'name chosen';
  /** From 0 to 1, for a bar under a name. */
  energy?: number | undefined;
  /** On an annotation's first line: all its text, as it was written. */
  whole?: string;
}

export type PlacedLabel = Text & Box;

/** As in the style sheet, in CSS pixels. */
const widest = 130;

/** The order in which labels choose their places. */
const precedence: readonly Text['kind'][] = [
  'invitation',
  'name chosen',
  'name',
  'alarm',
  'note',
  'reading',
  'scale',
];

export type Seeing = Pick<Projection, 'toScreen' | 'pixelAt'>;

/** In square CSS pixels. With less of the picture for each tank, a crowd shows only its numbers. */
const roomForName = 25_000;

/** Below, above, to each side, then further off. */
function around({ x, y }: Point, across: number, down: number): Point[] {
  return [0, lineHeight + 3].flatMap((further) => [
    { x, y: y + down + further },
    { x, y: y - down - further },
    { x: x + across, y: y + further },
    { x: x - across, y: y + further },
  ]);
}

/** The part of the picture that a tank covers. */
function tankBox(position: Point, viewpoint: Seeing): Box {
  const size = 44 / viewpoint.pixelAt(position);
  return { ...viewpoint.toScreen(position, 9), width: size, height: size };
}

const withBoxes = (requests: readonly Text[], boxes: readonly (Box | undefined)[]): PlacedLabel[] =>
  requests.flatMap((it, at) => (boxes[at] ? { ...it, ...boxes[at] } : []));

/** @param measure gives the width of a text, in the font of labels */
export function layOutLabels(
  shown: InterpolatedFrame,
  labels: readonly Label[],
  viewpoint: Seeing,
  picture: Picture,
  measure: (text: string) => number,
): PlacedLabel[] {
  const widthOf = (text: string): number => Math.min(widest, Math.ceil(measure(text)) + padding);
  const { scene, palette, selected } = shown;
  const inPicture = ({ x, y }: Point): boolean =>
    x >= 0 && y >= 0 && x <= picture.width && y <= picture.height;
  const tanks = shown.bots
    .filter(({ alive }) => alive)
    .map((bot) => ({ bot, box: tankBox(bot.position, viewpoint) }))
    .filter(({ box }) => inPicture(box));
  const crowded = isCrowded(scene);
  const hasRoom = picture.width * picture.height >= roomForName * tanks.length;
  const names = tanks.map(({ bot: { index, energy }, box }): Text & LabelRequest => {
    const [name, number] = [scene.bots[index]?.name ?? '', String(index + 1)];
    const numbered = hasRoom || index === selected ? `${number} · ${name}` : number;
    const text = crowded ? numbered : name;
    const width = widthOf(text);
    const choices = around(box, (box.width + width) / 2 + 3, (box.height + lineHeight) / 2 + 3);
    return {
      text,
      kind: index === selected ? 'name chosen' : 'name',
      colour: palette.bot(index),
      energy: scene.mode === 'battle' || crowded ? Math.min(1, energy / 100) : undefined,
      width,
      height: lineHeight,
      // In a crowd, a label that is further off would seem to be a neighbour's.
      choices: crowded ? choices.slice(0, 4) : choices,
    };
  });
  const toScreen = (point: Point): Point => viewpoint.toScreen(point);
  const annotations = labels.flatMap((label): PlacedLabel[] => {
    const { at, kind, colour } = label;
    if (kind !== 'annotation') return [];
    // One that is beyond a wall shows for as long as that wall does.
    if (![at, withinArena(at, scene.arena)].map(toScreen).some(inPicture)) return [];
    return layOutAnnotation(label, toScreen, picture, measure).map((it) => ({
      ...it,
      kind,
      colour,
    }));
  });
  const botNames = scene.bots.map(({ name }) => name);
  const written = labels.flatMap(({ at, text, kind, colour }): (Text & LabelRequest)[] => {
    const point = viewpoint.toScreen(at, at.z);
    if (kind === 'annotation' || !inPicture(point)) return [];
    const label = { text: say(text, botNames), kind, colour };
    const width = widthOf(label.text);
    // A number of a scale means nothing anywhere else.
    if (label.kind === 'scale')
      return [{ ...label, width: width - padding, height: 11, choices: [point] }];
    const beside = around(point, width / 2 + 16, lineHeight + 8);
    const choices = ['note', 'invitation'].includes(label.kind) ? beside : [point, ...beside];
    return [{ ...label, width, height: lineHeight, choices }];
  });
  const size = { width: destinationSize, height: destinationSize };
  const destinations = routesOf(shown).flatMap(({ route }) =>
    route.map((point) => ({ ...viewpoint.toScreen(point), ...size })),
  );
  const annotated = labels
    .filter(({ kind }) => kind === 'annotation')
    .map(({ at }) => ({ ...toScreen(at), width: lineHeight, height: lineHeight }));
  const rank = ({ kind }: Text): number => precedence.indexOf(kind);
  const requests = [...names, ...written].sort((a, b) => rank(a) - rank(b));
  const obstacles = [...tanks.map(({ box }) => box), ...destinations, ...picture.covered];
  const boxes = placeLabels(requests, [...obstacles, ...annotations, ...annotated], picture);
  const placed = withBoxes(requests, boxes);
  // A tank with no room beside it carries its number.
  const carried = tanks.flatMap(({ bot, box }, at): (Text & LabelRequest)[] => {
    const [label, text] = [names[at], String(bot.index + 1)];
    if (!crowded || !label || boxes[requests.indexOf(label)]) return [];
    return [
      { ...label, text, width: widthOf(text), choices: [box, ...around(box, 8, 8).slice(0, 4)] },
    ];
  });
  const onTanks = placeLabels(carried, [...placed, ...picture.covered, ...annotations], picture);
  return [...placed, ...withBoxes(carried, onTanks), ...annotations];
}
