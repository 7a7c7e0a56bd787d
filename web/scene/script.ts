import * as z from 'zod/mini';
import { limits } from './limits.ts';
import { custom, mustBe } from './setting.ts';

const most = `${limits.scriptBytes / 1000} KB`;
const fits = (text: string): boolean => new TextEncoder().encode(text).length <= limits.scriptBytes;
const text = z
  .string(mustBe('JavaScript, as text'))
  .check(z.refine((it) => it === '' || fits(it), `must be at most ${most}`));

/** For a movement or a gun whose type is `script`. */
export const source = custom(z._default(text, ''), {
  label: 'Code',
  help: 'JavaScript or TypeScript that defines tick(bot), which is called once a tick.',
  accepts: `up to ${most} of JavaScript`,
  when: { type: ['script'] },
});

/** What a reader who chooses a script begins with. */
export const starterScripts = {
  movement: `// Type "bot." to see what it knows.
let goal;

function tick(bot) {
  const { x, y, arena, events } = bot;
  const rammed = (it) => it.type === 'collision';
  const gap = goal && Math.hypot(goal.x - x, goal.y - y);
  if (!goal || gap < 50 || events.some(rammed)) {
    goal = {
      x: 100 + Math.random() * (arena.width - 200),
      y: 100 + Math.random() * (arena.height - 200),
    };
  }
  bot.goTo(goal);
  bot.drawLine(bot, goal);
}
`,
  gun: `// Type "bot." to see what it knows.
function tick(bot) {
  const { enemy, next } = bot;
  if (!enemy) return;
  bot.aim(Math.atan2(enemy.y - next.y, enemy.x - next.x), 2);
}
`,
} as const;
