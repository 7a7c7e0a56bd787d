// Names and energy over the tanks, large enough for the back of a classroom.
import { html } from 'lit/html.js';
import type { ArenaOnShow } from '../../../arena/arena.ts';
import { placed } from '../../../arena/input/handles.ts';
import { botColour } from '../../../arena/palette.ts';
import { fontSize, keptInside, placeLabels } from '../../../arena/render/label-layout.ts';
import { lazyStyles } from '../../../ui/lazy-styles.ts';
import css from './name-plates.css?inline';

const styles = lazyStyles(css);

/** "Ada Lovelace (MyRobot)" is known by its first part. */
export function partsOf(name: string): [whose: string, robot: string] {
  const [, whose = name, robot = ''] = /^(.+?) \((\D[^()]*)\)$/.exec(name) ?? [];
  return [whose, robot];
}

export function namePlates({ shown, viewpoint, picture, measure }: ArenaOnShow): unknown {
  const size = Math.max(13, picture.width / (shown.bots.length > 2 ? 62 : 44));
  const alive = shown.bots.filter((bot) => bot.alive);
  const requests = alive.map(({ index, position }) => {
    const [text] = partsOf(shown.scene.bots[index]?.name ?? '');
    const width = Math.min(11 * size, size * (1.1 + measure(text) / fontSize));
    const height = 1.75 * size;
    const { x, y } = viewpoint.toScreen(position, 9);
    const reach = 30 / viewpoint.pixelAt(position) + height / 2;
    const choices = [-reach, reach, -reach - height - 4, reach + height + 4].map((down) => ({
      x,
      y: y + down,
    }));
    return { text, width, height, choices };
  });
  const boxes = placeLabels(requests, [], picture);
  const plates = requests.map(({ text, width, height, choices: [first = { x: 0, y: 0 }] }, at) => {
    const { index = 0, energy = 0 } = alive[at] ?? {};
    const box = boxes[at] ?? keptInside({ ...first, width, height }, picture);
    return html`<span class="pin" .style="${placed(box)};--accent:${botColour(index)}"><span class="name-plate"
      .style="width:${width}px;--energy:${Math.min(1, energy / 100)}">${text}</span></span>`;
  });
  return html`<div translate="no" .style="font-size:${size}px" ${styles}>${plates}</div>`;
}
