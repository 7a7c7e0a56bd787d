// What an author writes and draws over a scene. No battle ever reads it.
import * as z from 'zod/mini';
import { limits } from './limits.ts';
import { point } from './movement.ts';
import { group, list, mustBe, ranged } from './setting.ts';

/** What a place can follow of a bot, other than the bot itself. */
const botParts = [
  'desired',
  'adjusted',
  'turning-centre',
  'safe-west',
  'safe-east',
  'safe-south',
  'safe-north',
] as const;

/** On the floor, or with `bot`, that far east and north of the bot with that number from 1. */
const place = group({
  ...point.shape,
  bot: z.optional(ranged(1, limits.bots, true)),
  part: z.optional(z.enum(botParts, mustBe(`one of ${botParts.join(', ')}`))),
}).check(z.refine(({ bot, part }) => bot || !part, 'has a part, and so needs a bot'));

const textRefusal = mustBe(`text of at most ${limits.annotationLength} characters`);
const text = z.string(textRefusal).check(
  z.maxLength(limits.annotationLength, textRefusal),
  // An SVG file could not hold them.
  z.refine((it) => !/[^\P{Cc}\t\n\r]/u.test(it), 'must not hold control characters'),
);

const span = { from: place, to: place, text: z.optional(text) };

const annotation = z.discriminatedUnion(
  'type',
  [
    group({ type: z.literal('text'), at: place, text }),
    group({ type: z.literal('arrow'), ...span }),
    group({ type: z.literal('measure'), ...span }),
  ],
  {
    error: ({ code, input }) =>
      code === 'invalid_union'
        ? mustBe('one of text, arrow, measure').error({ input: (input as { type?: unknown }).type })
        : mustBe('an object').error({ input }),
  },
);

export const annotations = z.optional(
  list(annotation, { max: limits.annotations, of: 'annotations' }),
);

export type Annotation = z.output<typeof annotation>;
export type AnnotationPlace = z.output<typeof place>;
export type BotPart = (typeof botParts)[number];
export type PlaceName = 'at' | 'from' | 'to';

export const placesOf = (it: Annotation): [PlaceName, AnnotationPlace][] =>
  it.type === 'text'
    ? [['at', it.at]]
    : [
        ['from', it.from],
        ['to', it.to],
      ];

export function withPlaces(
  annotation: Annotation,
  change: (place: AnnotationPlace, name: PlaceName) => AnnotationPlace,
): Annotation {
  const changed = placesOf(annotation).map(([name, place]) => [name, change(place, name)]);
  return { ...annotation, ...Object.fromEntries(changed) };
}

/** A scene with none has no such key, so that releases without annotations can open it. */
export function withAnnotations<Of extends { annotations?: Annotation[] | undefined }>(
  { annotations: _, ...scene }: Of,
  annotations: Annotation[] = [],
): Of {
  return (annotations.length > 0 ? { ...scene, annotations } : scene) as Of;
}
