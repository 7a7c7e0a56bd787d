import { BoxGeometry, type BufferGeometry, CylinderGeometry, type Material, Mesh } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { fullTurn } from '../../geometry.ts';
import { enamel, graphite, mix, steel } from '../../palette.ts';
import { painted } from '../materials.ts';

/** The belt runs round two wheels of this radius, this far before and behind the middle. */
const [radius, reach] = [4.6, 12.8];
const width = 7.4;
const bend = Math.PI * radius;
const beltLength = 4 * reach + 2 * bend;
const links = 24;
/** One link in so many is pale. The links alone would pass too fast for the eye to follow. */
const pattern = 6;
/** The track looks the same again after this distance. */
const period = (beltLength * pattern) / links;
const poses = 12;

/** Lays a link on the belt, that far round from the back of its upper run. */
function onBelt(link: BufferGeometry, distance: number): BufferGeometry {
  const half = beltLength / 2;
  const along = distance % half;
  const straight = Math.min(along, 2 * reach);
  return link
    .translate(0, 0, radius)
    .rotateY((along - straight) / radius)
    .translate(straight - reach, 0, 0)
    .rotateY(Math.floor(distance / half) * Math.PI);
}

function trackAfter(distance: number): BufferGeometry {
  const plates = Array.from({ length: links }, (_, link) =>
    onBelt(new BoxGeometry(2.3, width, 1.1), distance + (link * beltLength) / links),
  );
  const axles = [-1, -1 / 3, 1 / 3, 1].map((share) => share * reach);
  const wheel = (size: number, across: number, x: number): BufferGeometry =>
    new CylinderGeometry(size, size, across, 12).translate(x, 0, 0);
  const holes = axles.flatMap((x) =>
    [0, 1, 2].map((hole) =>
      new CylinderGeometry(0.65, 0.65, width - 0.4, 6)
        .translate(2.2, 0, 0)
        .rotateY((fullTurn * (hole + distance / period)) / 3)
        .translate(x, 0, 0),
    ),
  );
  const isPale = (_: unknown, link: number): boolean => link % pattern === 0;
  return painted(
    [mix(graphite, steel, 0.3), ...plates.filter((plate, link) => !isPale(plate, link))],
    [
      mix(steel, enamel, 0.3),
      ...plates.filter(isPale),
      ...axles.map((x) => wheel(3.5, width - 0.6, x)),
    ],
    [graphite, ...holes, new BoxGeometry(2 * reach, width - 1.4, 2 * radius - 0.6)],
    [enamel, ...axles.map((x) => wheel(1.1, width + 0.2, x))],
    [graphite, ...[-reach, reach].map((x) => wheel(radius - 0.3, width - 1.4, x))],
  ).translate(0, 0, radius + 0.55);
}

let everyPose: BufferGeometry | undefined;

/** A track that runs. All of its poses are in one shape, of which it draws one. */
export class Track extends Mesh {
  /** How far it has rolled forwards. */
  distance = 0;

  constructor(material: Material) {
    everyPose ??= mergeGeometries(
      Array.from({ length: poses }, (_, pose) => trackAfter((pose * period) / poses)),
    );
    everyPose.userData.shared = true;
    super(everyPose, material);
  }

  override onBeforeRender(): void {
    const size = this.geometry.getAttribute('position').count / poses;
    const turns = this.distance / period;
    this.geometry.setDrawRange(size * Math.floor((turns - Math.floor(turns)) * poses), size);
  }
}
