// Wall smoothing as tutorials print it, in each language and convention.
import { Session } from '../../../web/engine/session.ts';
import { callOf } from '../../../web/scripting/listing-options.ts';
import { listingScene } from '../../../web/state/open-listing.ts';

const names = ['wanted', 'x', 'y', 'width', 'height', 'margin'];

/** In the order of `conventions`. */
const angles = [
  { east: 'cos', north: 'sin', unit: '1', step: 'Math.PI / 36' },
  { east: 'cos', north: 'sin', unit: 'Math.PI / 180', step: '5' },
  { east: 'sin', north: 'cos', unit: '1', step: '-Math.PI / 36' },
  { east: 'sin', north: 'cos', unit: 'Math.PI / 180', step: '-5' },
];

/** `type` declares its variables. It needs a REACH. */
export function body(convention = 0, type = 'let') {
  const { east, north, unit, step } = angles[convention];
  return `{
  for (${type} turn = 0; turn < 72; turn++) {
    ${type} angle = wanted + turn * (${step});
    ${type} tipX = x + REACH * Math.${east}(angle * ${unit});
    ${type} tipY = y + REACH * Math.${north}(angle * ${unit});
    if (Math.min(Math.min(tipX, width - tipX), Math.min(tipY, height - tipY)) >= margin) return angle;
  }
  return wanted;
}`;
}

export const plain = `smoothHeading(${names.join(', ')})`;
export const typed = `smoothHeading(${names.map((it) => `${it}: number`).join(', ')}): number`;
export const inJava = `double smoothHeading(${names.map((it) => `double ${it}`).join(', ')})`;

export const typeScript = (reach = 150, convention = 0) =>
  `const REACH: number = ${reach};\n\nexport function ${typed} ${body(convention)}\n`;

export const javaClass = (reach = 150, convention = 0) => `public final class Smoother {
private static final double REACH = ${reach};
public static ${inJava} ${body(convention, 'double')}
}
`;

export const python = `REACH = 30.0\n\ndef smooth_heading(\n    wanted: float,\n) -> float:\n    return wanted\n`;
export const cSharp = `public static double SmoothHeading(\n  double wanted, double x)\n{\n  return Math.Cos(wanted);\n}\n`;

/** Plays a pasted text as the page opens it. */
export async function played(text, ticks = 300, scene = listingScene({ 'Pasted.java': text })) {
  const session = await Session.create(scene);
  await session.pending;
  session.step(ticks);
  const call = () => session.notes[0]?.listing && callOf(session.notes[0].listing);
  return { session, call, path: [...session.path(0, 0, ticks)], ...session.summary.bots[0] };
}

/** The furthest that two tanks are apart on the same tick. */
export const furthestApart = ({ path }, other) =>
  Math.max(
    ...path.map((x, at) =>
      at % 3 ? 0 : Math.hypot(x - other.path[at], path[at + 1] - other.path[at + 1]),
    ),
  );
