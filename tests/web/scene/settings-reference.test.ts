import { expect, test } from 'vitest';
import { settingsReference } from '../../../docs/.vitepress/settings-reference.ts';

// After a change to the schema, run this with --update.
test('the settings page is what the schema gives', async () => {
  await expect(settingsReference()).toMatchFileSnapshot('../../../docs/settings.md');
});
