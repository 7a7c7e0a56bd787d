import { type BufferGeometry, DoubleSide, Group, Mesh, MeshPhongMaterial, Vector3 } from 'three';
import type { EventKind } from '../../../engine/frame.ts';
import type { RobotColors } from '../../../robots/instance.ts';
import { distance, turnBetween } from '../../geometry.ts';
import { ageOf, type InterpolatedFrame, type ShownBot } from '../../interpolated-frame.ts';
import { type Colour, fromHex, type Palette } from '../../palette.ts';
import { TankShadow } from './shadow.ts';
import { barrelShape, dishShape, hullShape, turretShape } from './shapes.ts';
import { Track } from './track.ts';

/** From the middle of the tank to the middle of a track. */
const trackOffset = 14.2;

/** 1 as the bot's latest such event happens, falling to 0 over so many ticks. */
function sinceEvent(shown: InterpolatedFrame, bot: number, kind: EventKind, ticks: number): number {
  const event = shown.events.findLast(
    (it) => it.kind === kind && (kind === 'hit' ? it.other : it.bot) === bot,
  );
  return event ? Math.max(0, 1 - ageOf(event, shown) / ticks) : 0;
}

/** Each part turns by itself, as in the game. */
export class Tank extends Group {
  readonly #paint: MeshPhongMaterial;
  readonly #shadow: TankShadow;
  readonly #shadowStrength: number;
  /** All that rocks on the tracks. */
  readonly #sprung = new Group();
  readonly #running = new Group();
  readonly #tracks: Track[];
  readonly #hull: Mesh;
  readonly #turret: Mesh;
  readonly #barrel: Mesh;
  readonly #dish: Mesh;
  readonly #colour: Colour;
  #trimmed: (string | undefined)[] = [];
  #before: ShownBot | undefined;

  constructor(index: number, ghost: boolean, palette: Palette) {
    super();
    const colour = palette.bot(index);
    this.#colour = colour;
    this.#paint = new MeshPhongMaterial({
      vertexColors: true,
      shininess: 45,
      specular: 0x4a4a4a,
      side: DoubleSide,
      forceSinglePass: true,
      transparent: ghost,
      opacity: ghost ? 0.85 : 1,
    });
    const part = (shape: BufferGeometry): Mesh => new Mesh(shape, this.#paint);
    this.#hull = part(hullShape(colour));
    this.#turret = part(turretShape(colour));
    this.#barrel = part(barrelShape(colour));
    this.#dish = part(dishShape(colour));
    this.#tracks = [1, -1].map((side) => new Track(this.#paint).translateY(side * trackOffset));
    this.#shadow = new TankShadow(palette);
    this.#shadowStrength = (palette.dark ? 1.4 : 0.9) * (ghost ? 0.6 : 1);
    this.#sprung.add(this.#hull, this.#turret.add(this.#barrel), this.#dish);
    this.add(this.#shadow, this.#running.add(...this.#tracks), this.#sprung);
  }

  /** A robot's own colours go on its sides, barrel and dish. Its middle still says which bot it is. */
  trim({ body, gun, radar }: RobotColors = {}): void {
    const parts = [
      [this.#hull, hullShape, body],
      [this.#turret, turretShape, gun],
      [this.#barrel, barrelShape, gun],
      [this.#dish, dishShape, radar],
    ] as const;
    parts.forEach(([mesh, shape, hex], index) => {
      if (hex === this.#trimmed[index]) return;
      this.#trimmed[index] = hex;
      mesh.geometry.dispose();
      mesh.geometry = shape(this.#colour, hex === undefined ? undefined : fromHex(hex));
    });
  }

  pose(bot: ShownBot, shown: InterpolatedFrame, shadow: number): void {
    const { position, heading, gunHeading, radarHeading, alive } = bot;
    this.position.set(position.x, position.y, 0);
    this.#running.rotation.z = heading;
    this.#hull.rotation.z = heading;
    this.#turret.rotation.set(0, 0, gunHeading);
    this.#dish.rotation.z = radarHeading;
    this.#shadow.cast(heading, gunHeading, shadow * this.#shadowStrength);
    this.#roll(bot);
    this.#dish.visible = alive;
    if (alive) this.#react(bot, shown);
    else this.#wreck(gunHeading);
  }

  #roll(bot: ShownBot): void {
    const { position, heading } = this.#before ?? bot;
    this.#before = bot;
    const moved = Math.sign(bot.motion.speed) * distance(position, bot.position);
    const turned = trackOffset * turnBetween(heading, bot.heading);
    this.#tracks.forEach((track) => {
      track.distance += moved - Math.sign(track.position.y) * turned;
    });
  }

  /** It recoils from its own shot, rocks against a wall, and flashes when it is hit. */
  #react({ index, heading, gunHeading }: ShownBot, shown: InterpolatedFrame): void {
    const recoil = sinceEvent(shown, index, 'shot', 9) ** 2;
    const bump = Math.max(
      sinceEvent(shown, index, 'wall', 12),
      sinceEvent(shown, index, 'ram', 12),
    );
    const flash = sinceEvent(shown, index, 'hit', 7);
    this.#barrel.position.x = -6.5 * recoil;
    this.#sprung.rotation.set(0, 0, 0);
    this.#tip(gunHeading, -0.07 * recoil);
    this.#tip(heading, 0.13 * bump * Math.cos(9 * (1 - bump)));
    this.#sprung.position.z = 0;
    this.#paint.color.setScalar(1);
    this.#paint.emissive.setScalar(0.16 * flash ** 2);
  }

  /** Burnt, and slumped on its tracks with its barrel down. */
  #wreck(gunHeading: number): void {
    this.#sprung.rotation.set(0, 0, 0);
    this.#tip(gunHeading + 0.6, 0.2);
    this.#sprung.position.z = -2.5;
    this.#paint.color.setScalar(0.16);
    this.#paint.emissive.setScalar(0.02);
  }

  #tip(towards: number, angle: number): void {
    this.#sprung.rotateOnAxis(new Vector3(-Math.sin(towards), Math.cos(towards), 0), angle);
  }
}
