import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  checkPicked,
  readAxes,
  readBot,
  readControls,
  readOverlays,
} from '../../../web/element/attributes.ts';
import { sceneSettings } from '../../../web/panels/settings/field.ts';
import {
  chapters,
  figuresOf,
  gallery,
  lessons,
  proseBefore,
  sceneOf,
  sessionOf,
} from './figures.ts';

describe.each([...chapters, gallery])('the figures of %s', (chapter) => {
  const figures = figuresOf(chapter);

  test('are those of its scene files, and no file is left over', () => {
    const folder = `scenes/${basename(chapter)}/`;
    const files = readdirSync(new URL(folder, lessons)).map((file) => folder + file);
    const used = figures.map(({ src }) => src.replace('lessons/', ''));
    // The gallery also borrows from the chapters.
    const own = chapter === gallery ? used.filter((src) => src.startsWith(folder)) : used;
    expect(new Set(own)).toEqual(new Set(files));
  });

  test('have at most three settings, of bots that exist, and words for a reader without WebGL', () => {
    for (const { src, controls, overlays, axes = '', bot = '1', fallback } of figures) {
      const { settings } = readControls(controls);
      readBot(sceneOf(src), bot);
      for (const picked of settings) checkPicked(sceneOf(src), picked);
      readOverlays(overlays);
      readAxes(axes);
      expect(settings.length, src).toBeLessThanOrEqual(3);
      expect(fallback, src).toMatch(/\w+ \w+ \w+.*\.$/);
    }
  });

  test('keep their controls on the bot that the text is about, whichever the reader presses', () => {
    for (const { src, controls, bot } of figures) {
      const unowned = readControls(controls).settings.filter(
        ({ name, owner }) => !owner && !sceneSettings.has(name),
      );
      if (!bot && sceneOf(src).bots.length > 1) expect(unowned, src).toEqual([]);
    }
  });

  test('call each tank by the name that it wears', () => {
    for (const { src } of figures) {
      const names = sceneOf(src).bots.map(({ name }) => name);
      const named = [
        ...proseBefore(chapter, src).matchAll(/<b class="(?:violet|teal)">(Violet|Teal)/g),
      ];
      expect(names, src).toEqual(expect.arrayContaining(named.map(([, name]) => name)));
    }
  });

  test('play for five seconds with no script fault', async () => {
    for (const { src } of figures) {
      const session = await sessionOf(sceneOf(src));
      session.step(150);
      expect([session.tick, session.fault], src).toEqual([150, undefined]);
    }
  });
});
