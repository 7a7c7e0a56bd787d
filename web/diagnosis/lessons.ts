export interface Lesson {
  title: string;
  /** A page of the docs, and one of its headings. */
  page: string;
  anchor: string;
}

const lesson = (title: string, place: string): Lesson => {
  const [page = '', anchor = ''] = place.split('#');
  return { title, page, anchor };
};

/** Where each kind of mistake is mended. A test follows every link. */
export const lessons = {
  smoothing: lesson('Wall smoothing', 'lessons/walls#wall-smoothing'),
  safeRectangle: lesson('The safe rectangle', 'lessons/walls#the-safe-rectangle'),
  direction: lesson('Leaving out the direction', 'lessons/clustering#common-mistakes'),
  headOn: lesson('Why head-on misses', 'lessons/clustering#why-head-on-misses'),
  lead: lesson('Leading a target', 'gallery#linear'),
  angles: lesson('Angles in the two games', 'lessons/moving#two-games-two-compasses'),
  turning: lesson('Body, gun and radar', 'gallery#body-gun-and-radar'),
  wrapping: lesson('Wrapping a turn', 'lessons/moving#common-mistakes'),
  lock: lesson('Locking on', 'lessons/seeing#locking-on'),
  scanning: lesson('Scanning', 'lessons/first-robot#scanning'),
  move: lesson('Why move at all?', 'lessons/moving#why-move-at-all'),
  distance: lesson('Keep your distance', 'lessons/moving#keep-your-distance'),
  dodge: lesson('Three ways to be hard to hit', 'lessons/moving#three-ways-to-be-hard-to-hit'),
  random: lesson('Be random', 'lessons/moving#be-random'),
  power: lesson('Choosing the power', 'lessons/surfing#choosing-the-power'),
  cost: lesson('What a shot costs', 'lessons/surfing#what-a-shot-costs'),
} as const;
