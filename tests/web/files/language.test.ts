import { expect, test } from 'vitest';
import { languageOf } from '../../../web/files/language.ts';

test.each([
  ['Java', '/** Mine. */\npackage demo;\nimport robocode.*;'],
  ['Java', 'public class Pebble extends Robot {\n}'],
  ['Java', '\tpublic void run() {\r\n\t\tahead(100);\r\n\t}'],
  ['Java', 'double angle = getHeading() + e.getBearing();'],
  ['C#', 'using Robocode.TankRoyale.BotApi;\npublic class Pebble : Bot\n{\n}'],
  ['C#', 'public override void Run()\n{\n  Forward(100);\n}'],
  ['Python', 'from robocode_tank_royale.bot_api import Bot'],
  ['Python', 'import asyncio\r\n'],
  ['Python', '# Mine\ndef tick(bot):\n    return 1'],
  ['Python', 'while self.running:\n    self.forward(100)'],
])('%s is told from %j', (language, text) => {
  expect(languageOf(text)).toBe(language);
});

test.each([
  'function tick(bot) {\n  return { speed: 8 };\n}',
  "import { Bot } from './bot.js';\nclass Mine extends Bot {\n  static count = 0;\n}",
  '/*\npublic void run() {\n*/\nconst help = `\ndef run(self):\n`;',
  '// public void run() {\nconst turn = left\n  ? 1\n  : -1;\nvoid go(1);',
  'round,tick,x,y\n0,1,2,3',
])('%j is in none of them', (text) => {
  expect(languageOf(text)).toBeUndefined();
});
