import type { InterpolatedFrame } from '../interpolated-frame.ts';
import type { Drawing } from '../render/drawing.ts';
import type { Seeing } from '../render/labels.ts';
import { groundNodes } from './ground.ts';
import { FlatShapes } from './shapes.ts';
import type { SvgNode } from './svg.ts';
import { tankNode } from './tank.ts';

/** All that Three.js would show: the ground, the tanks and the drawing's shapes. */
export function battleNodes(shown: InterpolatedFrame, drawing: Drawing, seeing: Seeing): SvgNode[] {
  const wrecksFirst = shown.bots.toSorted((a, b) => Number(a.alive) - Number(b.alive));
  const tanks = wrecksFirst.map((bot) => tankNode(bot, shown, seeing));
  return [
    ...groundNodes(shown.scene.arena, shown.palette, seeing),
    ...new FlatShapes(drawing.shapes, seeing).around(tanks),
  ];
}
