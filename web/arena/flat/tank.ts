// A tank from above. It is drawn facing +x in the game's 36 by 36 box, and then put in its place.
import type { InterpolatedFrame, ShownBot } from '../interpolated-frame.ts';
import { black, type Colour, enamel, fromHex, graphite, mix, steel, white } from '../palette.ts';
import type { Seeing } from '../render/labels.ts';
import { type Attributes, hex, node, type SvgNode, tenths } from './svg.ts';

const outlines = {
  tracks: 'M-16-18h32q2 0 2 2v6h-36v-6q0-2 2-2M-16 18h32q2 0 2-2v-6h-36v6q0 2 2 2',
  links: 'M-16-14h33M-16 14h33',
  mudguards: 'M-10-18h19v36h-19z',
  deck: 'M-16-11h28l4.5 4v14l-4.5 4h-28z',
  chevron: 'M10.5-6l3.5 6-3.5 6',
  barrel: 'M6-1.7h21v-1h4.5v5.4h-4.5v-1h-21z',
  turret: 'M-10-5l3-3h10l5.5 4.5v7l-5.5 4.5h-10l-3-3z',
  dish: 'M2.5-5.5q-7 5.5 0 11z',
};

export function tankNode(bot: ShownBot, shown: InterpolatedFrame, seeing: Seeing): SvgNode {
  const { palette, scene, session } = shown;
  const colour = palette.bot(bot.index);
  const { body, gun, radar } = session.robotColors?.(bot.index) ?? {};
  // A robot's own colours go on its sides, barrel and dish. Its middle still says which bot it is.
  const trim = (own: string | undefined, usual: Colour): Colour => (own ? fromHex(own) : usual);
  const paint = (of: Colour): string => hex(bot.alive ? of : mix(of, graphite, 0.85));
  const part = (name: keyof typeof outlines, fill?: Colour, more?: Attributes): SvgNode =>
    node('path', { d: outlines[name], fill: fill ? paint(fill) : 'none', ...more });
  const turned = (heading: number, parts: SvgNode[]): SvgNode =>
    node('g', { transform: `rotate(${tenths((-heading * 180) / Math.PI)})` }, parts);
  const tracks = mix(graphite, steel, palette.dark ? 0.3 : 0);
  const links = {
    stroke: paint(mix(tracks, steel, 0.6)),
    'stroke-width': 6,
    'stroke-dasharray': '1.2 2.2',
  };
  const { x, y } = seeing.toScreen(bot.position);
  const scale = Number((1 / seeing.pixelAt(bot.position)).toPrecision(4));
  const attributes = {
    transform: `translate(${tenths(x)} ${tenths(y)}) scale(${scale})`,
    stroke: paint(mix(colour, black, 0.5)),
    'stroke-width': 0.8,
    'stroke-linejoin': 'round',
    opacity: scene.bots[bot.index]?.ghost ? 0.85 : undefined,
  };
  return node('g', attributes, [
    turned(bot.heading, [
      part('tracks', tracks, { stroke: 'none' }),
      part('links', undefined, links),
      part('mudguards', trim(body, mix(colour, black, 0.16))),
      part('deck', colour),
      part('chevron', undefined, { stroke: paint(enamel), 'stroke-width': 1.6 }),
    ]),
    turned(bot.gunHeading, [
      part('barrel', trim(gun, steel), { stroke: paint(graphite) }),
      part('turret', mix(colour, white, 0.25)),
    ]),
    turned(bot.radarHeading, bot.alive ? [part('dish', trim(radar, enamel))] : []),
  ]);
}
