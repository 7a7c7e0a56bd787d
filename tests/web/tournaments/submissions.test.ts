import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { loadSubmissions } from '../../../web/cli/submissions.ts';
import { readSubmissions } from '../../../web/robots/submissions.ts';
import { scratchFile } from '../command.ts';

const robot = (name, body = '', head = '') =>
  `${head}\nimport robocode.*;\npublic class ${name} extends Robot { ${body} }`;
const bytes = (content) => (typeof content === 'string' ? strToU8(content) : content);
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, it]) => [path, bytes(it)])));
const read = (files) =>
  readSubmissions(Object.entries(files).map(([path, it]) => ({ path, blob: new Blob([it]) })));
const listed = async (files) =>
  Object.fromEntries(
    (await read(files)).map(({ name, bot, error }) => [
      name,
      error ?? Object.keys(bot.robot?.files ?? {}).join(' '),
    ]),
  );

/** The least that is taken for a packaged robot. */
const jar = (main) =>
  zip({
    'META-INF/MANIFEST.MF': '',
    [`${main.replace('.', '/')}.class`]: '',
    [`${main.replace('.', '/')}.properties`]: `robot.classname=${main}`,
  });

test('Moodle’s zip gives each pupil one entry, whatever they handed in', async () => {
  const of = (name, id) => `${name}_${id}_assignsubmission_file_`;
  const files = {
    [`${of('Ada Lovelace', 1)}/MyRobot.java`]: robot('MyRobot', 'Aim aim;'),
    [`${of('Ada Lovelace', 1)}/Aim.java`]: 'class Aim {}',
    'Ada Lovelace_1_assignsubmission_onlinetext_/onlinetext.html': '<p>Mine</p>',
    [`${of('Ada Lovelace', 2)}/MyRobot (1).java.txt`]: robot('MyRobot', 'Aim aim; int b;'),
    [`${of('Zoë Li', 3)}/work.zip`]: zip({
      'task/src/zl/Dart.java': robot('Dart', 'util.Maths m;', 'package zl;'),
      'task/src/util/Maths.java': 'package util; public class Maths {}',
      'task/src/sample/Walls.java': robot('Walls', '', 'package sample;'),
      'task/zl.Dart_1.0.jar': jar('zl.Dart'),
      'task/lib/robocode.jar': 'no',
      '__MACOSX/task/src/zl/._Dart.java': '\0',
    }),
    [`${of('Bo', 4)}bo.Tank_1.0.jar.zip`]: jar('bo.Tank'),
    [`${of('Cy', 5)}/essay.pdf`]: '%PDF',
    [`${of('Di', 6)}/robot.zip`]: 'PK\x03\x04 cut short',
    [`${of('Ed', 7)}/mine.json`]: '{ "name": "Orbiter", "movement": { "type": "orbit" } }',
    'grades.csv': 'a,b',
  };
  expect(await listed({ 'Course-Robots-99.zip': zip(files) })).toEqual({
    'Ada Lovelace (MyRobot)': 'MyRobot.java Aim.java',
    // Her namesake's helper is not hers.
    'Ada Lovelace (MyRobot) (2)': 'MyRobot.java',
    'Zoë Li (Dart)': 'zl/Dart.java util/Maths.java',
    'Bo (Tank)': '',
    Cy: 'There is no robot here, only essay.pdf.',
    Di: 'It is damaged or cut short, and cannot be unpacked.',
    'Ed (Orbiter)': '',
  });
});

test.each([
  ['Canvas', 'liada_LATE_11_90001_', 'kimbo_12_90002_', ['liada', 'kimbo']],
  [
    'Blackboard',
    'Week 3_ali_attempt_2025-01-31-09-30-00_',
    'Week 3_bkim_attempt_2025-01-30-19-00-00_',
    ['ali', 'bkim'],
  ],
  [
    'Brightspace',
    '11-7 - Ada Li - Jan 31, 2025 930 AM - ',
    '12-7 - Bo Kim-Lee - Jan 30, 2025 700 PM/',
    ['Ada Li', 'Bo Kim-Lee'],
  ],
  [
    'Teams',
    'class/Ada Li/Robots/Version 1/',
    'class/Bo Kim/Robots/Version 2/',
    ['Ada Li', 'Bo Kim'],
  ],
])('%s’s names say whose each MyRobot is, and whose each helper', async (_, ada, bo, names) => {
  const mine = robot('MyRobot', 'Aim aim;', 'package man;');
  const submissions = await read({
    'submissions.zip': zip({
      [`${ada}MyRobot-1.java`]: mine,
      [`${ada}Aim.java`]: 'package man; class Aim { int ada; }',
      [`${bo}MyRobot.java`]: mine,
      [`${bo}Aim.java`]: 'package man; class Aim { int bo; }',
    }),
  });
  const helpers = submissions.map(({ name, bot }) => [name, bot.robot.files['man/Aim.java']]);
  expect(Object.fromEntries(helpers)).toEqual({
    [`${names[0]} (MyRobot)`]: expect.stringContaining('ada'),
    [`${names[1]} (MyRobot)`]: expect.stringContaining('bo'),
  });
});

test('loose files are each an entry, but for those that a robot uses', async () => {
  expect(
    await listed({
      'MyRobot.java': robot('MyRobot', 'Aim aim;'),
      'MyRobot - Bo Kim.java': robot('MyRobot'),
      'cy.java': 'public class MyRobot extends Base {}',
      'Base.java': robot('Base'),
      'First.java': robot('First', 'public void run() {}'),
      'Second.java': 'public class Second extends First {}',
      'Aim.java': 'class Aim {}',
      'Typo.java': 'public clas Typo extends Robot {}',
      'di.Tank_1.0.jar': jar('di.Tank'),
      'notes.txt': 'Remember the milk',
    }),
  ).toEqual({
    MyRobot: 'MyRobot.java Aim.java',
    'MyRobot - Bo Kim': 'MyRobot.java',
    'cy (MyRobot)': 'MyRobot.java Base.java',
    First: 'First.java',
    Second: 'Second.java First.java',
    Tank: '',
    Typo: expect.stringContaining('no class extends Robot'),
    notes: expect.stringContaining('not a robot'),
  });
});

test('a folder of plain folders names entries by them, and lists one with no robot', async () => {
  expect(
    await listed({
      'class/ada/ada/MyRobot.java': robot('MyRobot', '', 'package ada;'),
      'class/ada/ada.MyRobot_1.0.jar': jar('ada.MyRobot'),
      'class/bo/One.java': robot('One', 'util.Maths m;', 'package bo;'),
      'class/bo/Two.java': robot('Two', '', 'package bo;'),
      'class/util/Maths.java': 'package util; public class Maths {}',
      'class/cy.zip': zip({ 'MyRobot.java': robot('MyRobot') }),
      'class/di/bot.py': 'def run():\n  pass',
      'class/README.md': '# Robots',
    }),
  ).toEqual({
    'ada (MyRobot)': 'ada/MyRobot.java',
    'bo / One': 'bo/One.java util/Maths.java',
    'bo / Two': 'bo/Two.java',
    'cy (MyRobot)': 'MyRobot.java',
    di: expect.stringContaining('Python'),
  });
});

test('one pupil’s late folder has the name that it has in the class, and replaces nobody’s', async () => {
  const late = { 'ada/src/MyRobot.java': robot('MyRobot') };
  const [alone] = await read(late);
  const [among] = await read({ 'class.zip': zip({ ...late, 'bo/Bo.java': robot('Bo') }) });
  expect(alone).toMatchObject({ name: 'ada (MyRobot)', owner: undefined, bot: among.bot });
  expect(among).toMatchObject({ name: alone.name, owner: 'ada' });
});

test('files that a command names one by one are put together, as `*.java` needs', async () => {
  const files = {
    'Dart.java': robot('Dart', 'Maths m;'),
    'Maths.java': 'class Maths {}',
    'liada_11_90001_Aim.java': 'class Aim {}',
    'liada_11_90002_MyRobot.java': robot('MyRobot', 'Aim aim;'),
  };
  const loaded = await loadSubmissions(
    Object.entries(files).map(([name, text]) => scratchFile(name, text)),
  );
  expect(loaded.map(({ name, bot }) => [name, ...Object.keys(bot.robot.files)])).toEqual([
    ['Dart', 'Dart.java', 'Maths.java'],
    ['liada (MyRobot)', 'MyRobot.java', 'Aim.java'],
  ]);
});

test('more than 100 entries are refused before any jar is read', async () => {
  const unread = { size: 9, arrayBuffer: () => expect.unreachable() };
  const jars = (count) =>
    Array.from({ length: count }, (_, it) => ({ path: `class/${it}.jar`, blob: unread }));
  await expect(readSubmissions(jars(101))).rejects.toThrow('more than 100 entries');
  expect(await readSubmissions(jars(100))).toHaveLength(100);
});
