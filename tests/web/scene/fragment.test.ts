import { expect, test } from 'vitest';
import { lengthWarning } from '../../../web/scene/fragment.ts';

test('a link gets a warning from 2,000 characters on', () => {
  expect(lengthWarning('x'.repeat(1999))).toBeUndefined();
  expect(lengthWarning('x'.repeat(2000))).toBe(
    'This link has 2,000 characters, and chat programs may cut it off.',
  );
});
