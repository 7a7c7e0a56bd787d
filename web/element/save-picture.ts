// Saves what an element shows as a picture. It is loaded on demand.
import { stillFile } from '../arena/flat/still.ts';
import { download } from '../ui/download.ts';
import type { Internals } from './internals.ts';

export const pictureName = ({ state: { battle, doc } }: Internals): string =>
  battle.can.edit ? doc.title : 'Battle';

export async function savePng(inside: Internals): Promise<void> {
  const { arena, theme } = inside.display;
  download(await arena.snapshot(theme.palette), `${pictureName(inside)}.png`);
}

export async function saveSvg(inside: Internals): Promise<void> {
  const { arena, theme } = inside.display;
  const name = pictureName(inside);
  const text = await stillFile(inside.state, theme.palette, name, arena.viewpoint?.move);
  download(new Blob([text], { type: 'image/svg+xml' }), `${name}.svg`);
}
