// What the annotation tools do to the scene, and which annotation they are on.
import { signal } from '@preact/signals-core';
import { locate } from '../../arena/annotations.ts';
import { distance } from '../../arena/geometry.ts';
import { shownBots } from '../../arena/interpolated-frame.ts';
import {
  type Annotation,
  type AnnotationPlace,
  type PlaceName,
  placesOf,
  withAnnotations,
  withPlaces,
} from '../../scene/annotations.ts';
import { withinArena } from '../../scene/edit.ts';
import { halfBot } from '../../scene/limits.ts';
import type { Point } from '../../scene/schema.ts';
import type { Uses } from '../../state/reader-state.ts';
import type { Gesture } from '../../state/undo-history.ts';

export type AnnotationState = Uses<'doc' | 'player'>;
export type Followed = Pick<AnnotationPlace, 'bot' | 'part'>;

/** In units: of a new arrow or measure, and between one new annotation and the next. */
const [newLength, newSpacing] = [120, 40];
const centred = { x: 0, y: 0 };

export class AnnotationEditor {
  readonly #state: AnnotationState;
  readonly #chosen = signal<number>();
  /** The one that has just been added, and that a click on the floor puts in its place. */
  readonly #unplaced = signal<number>();

  constructor(state: AnnotationState) {
    this.#state = state;
  }

  get all(): readonly Annotation[] {
    return this.#state.doc.scene.annotations ?? [];
  }

  /** Its place in `all`. */
  get chosen(): number | undefined {
    const index = this.#chosen.value ?? -1;
    return this.all[index] && index;
  }

  get placing(): boolean {
    return this.chosen !== undefined && this.chosen === this.#unplaced.value;
  }

  choose(index: number | undefined): void {
    this.#chosen.value = index;
    this.#unplaced.value = undefined;
  }

  /** Near the middle of the arena, and paused, so that it can be placed. */
  add(type: Annotation['type']): void {
    const { doc, player } = this.#state;
    const { arena } = doc.scene;
    const index = this.all.length;
    const y = arena.height / 2 + newSpacing * (3 - (index % 7));
    const across = (x: number): Point => withinArena({ x: arena.width / 2 + x, y }, arena);
    const added: Annotation =
      type === 'text'
        ? { type, at: across(0), text: 'Text' }
        : { type, from: across(-newLength / 2), to: across(newLength / 2) };
    player.playing = false;
    doc.edit(withAnnotations(doc.scene, [...this.all, added]));
    this.choose(index);
    this.#unplaced.value = index;
  }

  remove(index: number): void {
    const { doc } = this.#state;
    doc.edit(withAnnotations(doc.scene, this.all.toSpliced(index, 1)));
    this.choose(undefined);
  }

  write(index: number, text: string): void {
    this.#change(index, `annotation ${index} text`, (it) => ({ ...it, text }));
  }

  /** Where that place is on the present tick. */
  locate(place: AnnotationPlace): Point | undefined {
    return locate(place, shownBots(this.#state.player));
  }

  /** The place stays where it is, unless it is to follow a part of a bot, and so goes to that. */
  follow(index: number, name: PlaceName, followed: Followed): void {
    const { arena } = this.#state.doc.scene;
    const moved = (place: AnnotationPlace): AnnotationPlace => {
      const point = this.locate(place) ?? { x: arena.width / 2, y: arena.height / 2 };
      const kept = this.#placeAt(point, followed);
      if (!followed.part) return kept;
      if (!followed.part.startsWith('safe')) return { ...kept, ...centred };
      return { ...kept, [/west|east/.test(followed.part) ? 'x' : 'y']: 0 };
    };
    this.#change(index, undefined, (it) =>
      withPlaces(it, (at, its) => (its === name ? moved(at) : at)),
    );
  }

  /** Moves all of it by so many units, as far as the walls let it keep its shape. */
  moveBy(index: number, from: Annotation, wanted: Point, gesture?: Gesture): void {
    const { arena } = this.#state.doc.scene;
    const shift = placesOf(from).reduce((allowed, [, place]) => {
      const { x, y } = this.locate(place) ?? centred;
      const inside = withinArena({ x: x + allowed.x, y: y + allowed.y }, arena);
      return { x: inside.x - Math.round(x), y: inside.y - Math.round(y) };
    }, wanted);
    const moved = withPlaces(from, (it) => ({ ...it, x: it.x + shift.x, y: it.y + shift.y }));
    this.#unplaced.value = undefined;
    this.#change(index, gesture, () => moved);
  }

  /** An end that is dropped on a bot follows it, and one that is pulled off it is on the floor. */
  dropEnd(
    index: number,
    name: PlaceName,
    from: AnnotationPlace,
    to: Point,
    gesture: Gesture,
  ): void {
    const under = shownBots(this.#state.player).find(
      ({ alive, position }) => alive && distance(position, to) < halfBot,
    );
    const wasOnBot = !from.part && from.x === 0 && from.y === 0;
    const place = under
      ? { ...centred, bot: under.index + 1 }
      : this.#placeAt(to, wasOnBot ? {} : from);
    this.#setPlace(index, name, place, gesture);
  }

  /** It goes on following what it did. */
  moveEnd(
    index: number,
    name: PlaceName,
    from: AnnotationPlace,
    to: Point,
    gesture: Gesture,
  ): void {
    this.#setPlace(index, name, this.#placeAt(to, from), gesture);
  }

  /** Puts a new text, or the head of a new arrow, there. Any other click ends the choice. */
  clickFloor(point: Point): void {
    const { chosen = -1, placing } = this;
    const annotation = this.all[chosen];
    const now =
      annotation && this.locate(annotation.type === 'text' ? annotation.at : annotation.to);
    if (placing && now) this.moveBy(chosen, annotation, { x: point.x - now.x, y: point.y - now.y });
    else this.choose(undefined);
  }

  /** That point of the arena, measured from what it follows. */
  #placeAt(point: Point, { bot, part }: Followed): AnnotationPlace {
    const followed = { ...(bot && { bot }), ...(bot && part && { part }) };
    const inside = withinArena(point, this.#state.doc.scene.arena);
    const origin = this.locate({ ...centred, ...followed }) ?? inside;
    return { x: inside.x - Math.round(origin.x), y: inside.y - Math.round(origin.y), ...followed };
  }

  #setPlace(index: number, name: PlaceName, place: AnnotationPlace, gesture: Gesture): void {
    this.#unplaced.value = undefined;
    this.#change(index, gesture, (it) => ({ ...it, [name]: place }));
  }

  #change(
    index: number,
    gesture: Gesture | undefined,
    change: (it: Annotation) => Annotation,
  ): void {
    const { doc } = this.#state;
    const changed = this.all.map((it, at) => (at === index ? change(it) : it));
    doc.edit(withAnnotations(doc.scene, changed), gesture);
  }
}
