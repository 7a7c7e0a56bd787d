// A button over each annotation, and over each end of the chosen one.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { drawAnnotation } from '../../arena/annotations.ts';
import type { ArenaOnShow } from '../../arena/arena.ts';
import { bearing, between, distance } from '../../arena/geometry.ts';
import { plus, takeArrow } from '../../arena/input/handles.ts';
import { layOutAnnotation } from '../../arena/render/annotation-labels.ts';
import { Drawing } from '../../arena/render/drawing.ts';
import type { Box } from '../../arena/render/label-layout.ts';
import { type Annotation, type PlaceName, placesOf } from '../../scene/annotations.ts';
import type { Point } from '../../scene/schema.ts';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import css from './annotations.css?inline';
import type { AnnotationEditor } from './editor.ts';

export const annotationStyles = lazyStyles(css);

export const typeNames: Record<Annotation['type'], string> = {
  text: 'Text',
  arrow: 'Arrow',
  measure: 'Measure',
};
export const placeNames: Record<PlaceName, string> = { at: 'Place', from: 'Start', to: 'End' };

interface Handled extends ArenaOnShow {
  editor: AnnotationEditor;
  index: number;
  annotation: Annotation;
  /** Puts the focus in the box for its text. */
  startWriting(): void;
}

const nameOf = ({ annotation, index }: Handled): string =>
  `${typeNames[annotation.type]} ${index + 1}`;

/** Delete removes it, and Enter goes to its text. */
function runKey({ editor, index, arena, startWriting }: Handled, event: KeyboardEvent): void {
  if (!['Delete', 'Backspace', 'Enter'].includes(event.key)) return;
  event.preventDefault();
  if (event.key === 'Enter') {
    startWriting();
    return;
  }
  arena.element.focus({ preventScroll: true });
  editor.remove(index);
}

/** Round all the lines of its text, if it has any. */
function textBoxOf({ annotation, shown, viewpoint, picture, measure }: Handled): Box | undefined {
  const drawing = new Drawing();
  drawAnnotation(drawing, annotation, shown);
  const lines = drawing.labels.flatMap((label) =>
    layOutAnnotation(label, (point) => viewpoint.toScreen(point), picture, measure),
  );
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return undefined;
  const width = Math.max(...lines.map((line) => line.width));
  return { ...between(first, last, 0.5), width, height: lines.length * first.height };
}

const over = ({ x, y, width, height }: Box): string =>
  `translate:${x}px ${y}px;--width:${width}px;--height:${height}px`;

/** It lies over the text, or along the line. The text of a line can be taken hold of too. */
function wholeHandle(handled: Handled, [start, end]: [Point, Point?]): TemplateResult {
  const { editor, index, annotation, arena, viewpoint, startWriting } = handled;
  const [from, to] = [viewpoint.toScreen(start), viewpoint.toScreen(end ?? start)];
  const line = { ...between(from, to, 0.5), width: distance(from, to), height: 0 };
  const textBox = textBoxOf(handled);
  const onPress = (press: PointerEvent): void => {
    editor.choose(index);
    arena.handles.drag(press, viewpoint, start, ({ x, y }) =>
      editor.moveBy(index, annotation, { x: x - start.x, y: y - start.y }, press),
    );
  };
  const onKey = (event: KeyboardEvent): void => {
    const step = takeArrow(event, 10);
    const now = editor.all[index];
    if (step && now) editor.moveBy(index, now, step, `annotation ${index}`);
    else runKey(handled, event);
  };
  const { text } = annotation;
  const textHandle = (box: Box): TemplateResult =>
    html`<div class="pin annotation-pin" .style=${over(box)}>
      <div class="handle whole" @pointerdown=${onPress} @dblclick=${startWriting}></div>
    </div>`;
  return html`${end && textBox ? textHandle(textBox) : nothing}
  <div class="pin annotation-pin" .style=${over(end ? line : (textBox ?? line))}>
    <button class="handle whole ${end ? 'line' : ''} ${editor.chosen === index ? 'chosen' : ''}" .style="rotate:${bearing(from, to)}rad"
      aria-label="${nameOf(handled)}${text ? `: ${text}` : ''}"
      aria-description="Arrow keys move it, Enter changes its text, and Delete removes it."
      @focus=${() => editor.choose(index)} @pointerdown=${onPress} @keydown=${onKey}
      @dblclick=${startWriting}></button>
  </div>`;
}

function endHandle(handled: Handled, name: 'from' | 'to', point: Point): unknown {
  const { editor, index, annotation, arena, viewpoint } = handled;
  if (annotation.type === 'text') return nothing;
  const onPress = (press: PointerEvent): void =>
    arena.handles.drag(press, viewpoint, point, (to) =>
      editor.dropEnd(index, name, annotation[name], to, press),
    );
  const onKey = (event: KeyboardEvent): void => {
    const step = takeArrow(event, 10);
    const place = (editor.all[index] as typeof annotation | undefined)?.[name];
    const now = place && editor.locate(place);
    if (step && now) editor.moveEnd(index, name, place, plus(now, step), `annotation ${index}`);
    else runKey(handled, event);
  };
  const { x, y } = viewpoint.toScreen(point);
  return html`<div class="pin annotation-pin" .style="translate:${x}px ${y}px">
    <button class="handle annotation-end" aria-label="${placeNames[name]} of ${nameOf(handled).toLowerCase()}"
      aria-description="At ${Math.round(point.x)}, ${Math.round(point.y)}. Arrow keys move it."
      @pointerdown=${onPress} @keydown=${onKey}><span class="disc"></span></button>
  </div>`;
}

export function annotationHandles(
  editor: AnnotationEditor,
  onShow: ArenaOnShow,
  startWriting: () => void,
): TemplateResult {
  const handles = editor.all.map((annotation, index) => {
    const handled = { ...onShow, editor, index, annotation, startWriting };
    const points = placesOf(annotation).map(([, place]) => editor.locate(place));
    const [start, end] = points;
    if (!start || points.includes(undefined)) return nothing;
    const ends =
      end && editor.chosen === index
        ? [endHandle(handled, 'from', start), endHandle(handled, 'to', end)]
        : nothing;
    return html`${wholeHandle(handled, [start, end])}${ends}`;
  });
  return html`<div translate="no" ${annotationStyles}>${handles}</div>`;
}
