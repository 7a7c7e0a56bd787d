// A whole flat picture of one moment, for a file or for paper. Nothing here needs a page.
import type { CameraMove } from '../../scene/link.ts';
import type { Scene } from '../../scene/schema.ts';
import { shownOverlays } from '../../state/written-robot.ts';
import { modulesArrived } from '../../ui/lazy-module.ts';
import { composeDrawing, type PictureState } from '../compose.ts';
import { type InterpolatedFrame, interpolateFrame } from '../interpolated-frame.ts';
import { legendKeys } from '../overlays/index.ts';
import type { LegendKey } from '../overlays/overlay.ts';
import type { Palette } from '../palette.ts';
import { topMargins } from '../render/camera-pose.ts';
import { wallSizeOf } from '../render/dimensions.ts';
import { Drawing } from '../render/drawing.ts';
import type { Picture } from '../render/picture.ts';
import { battleNodes } from './battle.ts';
import { legendUnder } from './legend.ts';
import { letteringNode } from './lettering.ts';
import { Plan } from './plan.ts';
import { hex, node, type SvgNode, svgRoot, svgText } from './svg.ts';

/** In pixels. A picture of a long, thin arena still has room for its labels. */
const [narrowest, lowest] = [320, 160];
/** The usual arena then has about one pixel to a unit. */
const fileSize = { width: 880, height: 660 };

export function plainPicture(width: number, height: number): Picture {
  return { width, height, clear: { left: 0, top: 0, width, height }, covered: [] };
}

/** The largest picture within that room that the arena fills. */
export function pictureFor(
  arena: Scene['arena'],
  room: { width: number; height: number },
): Picture {
  const [left, top, right, bottom] = topMargins;
  const walls = 2.4 * wallSizeOf(arena).thickness;
  const [across, down] = [arena.width + walls, arena.height + walls];
  const scale = Math.min((room.width - left - right) / across, (room.height - top - bottom) / down);
  return plainPicture(
    Math.max(narrowest, Math.round(scale * across + left + right)),
    Math.max(lowest, Math.round(scale * down + top + bottom)),
  );
}

export const shownKeys = (state: PictureState): LegendKey[] =>
  legendKeys(state, shownOverlays(state));

function frameOf(state: PictureState, palette: Palette): InterpolatedFrame {
  const shown = interpolateFrame(state, palette);
  if (!shown) throw new Error('There is no picture to save yet.');
  return shown;
}

/** Some overlays fetch their code when they are first drawn. A still cannot be drawn again later. */
export async function loadOverlays(state: PictureState, palette: Palette): Promise<void> {
  do composeDrawing(new Drawing(), frameOf(state, palette), state, new Plan());
  while (await modulesArrived());
}

/**
 * From above: the whole arena, or in the Follow view the ground round the studied bot.
 * @param move what the reader has done to the view, which counts if it is the view from the top
 */
export function stillNode(
  state: PictureState,
  palette: Palette,
  picture: Picture,
  move?: CameraMove,
): SvgNode {
  const shown = frameOf(state, palette);
  const { camera } = state.view;
  const plan = new Plan();
  const pose = plan.poseOf(camera, shown.scene.arena, picture);
  const moved = move?.view === 'top' ? move : undefined;
  const target = camera === 'follow' ? shown.bots[shown.selected]?.position : moved?.target;
  plan.place(
    { ...pose, target: target ?? pose.target, span: pose.span * (moved?.zoom ?? 1) },
    picture,
  );
  const drawing = new Drawing();
  composeDrawing(drawing, shown, state, plan);
  return svgRoot(picture.width, picture.height, [
    ...battleNodes(shown, drawing, plan),
    letteringNode(shown, drawing, plan, picture),
  ]);
}

/** The text of an SVG file of this moment, with its legend. It refers to nothing outside itself. */
export async function stillFile(
  state: PictureState,
  palette: Palette,
  title: string,
  move?: CameraMove,
): Promise<string> {
  await loadOverlays(state, palette);
  const picture = pictureFor(state.battle.scene.arena, fileSize);
  const { nodes, height } = legendUnder(picture, shownKeys(state), palette);
  return svgText(
    svgRoot(picture.width, height, [
      node('title', {}, `${title}, tick ${state.player.session?.tick}`),
      node('rect', { width: picture.width, height, fill: hex(palette.backdrop) }),
      stillNode(state, palette, picture, move),
      ...nodes,
    ]),
  );
}
