// Chromium is told that the site's address is a public one. Everything is still on loopback.
import { expect, onTestFinished, test } from 'vitest';
import { mockServer } from '../web/recorded/mock-server.ts';
import { fromMenu, launchBrowser, patience, refuseWebGl, serveSite } from './harness.ts';

test('a public site names Local Network Access when it is blocked, and connects once it is allowed', async ({
  skip,
}) => {
  const [site, game] = [await serveSite(), await mockServer()];
  onTestFinished(() => void site.server.close());
  const { host, origin } = new URL(site.url);
  const browser = await launchBrowser(`--ip-address-space-overrides=${host}=public`);
  onTestFinished(() => browser.close());
  skip(Number.parseInt(browser.version(), 10) < 147, 'This Chromium is too old to ask.');
  const page = await browser.newPage({
    viewport: { width: 700, height: 520 },
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(patience);
  await page.addInitScript(refuseWebGl);
  await page.goto(site.url);
  await fromMenu(page, 'Watch a game');
  await page.getByLabel('Server', { exact: true }).fill(game.url);
  const connect = page.getByRole('button', { name: 'Connect', exact: true });
  await connect.click();
  // Without a window, Chromium answers its own question with Block.
  await expect
    .poll(() => page.locator('.failure').innerText())
    .toContain('Local Network Access permission is blocked');
  expect(game.handshakes).toEqual([]);

  await page.context().grantPermissions(['local-network-access'], { origin });
  await connect.click();
  await page.getByText('Connected.').waitFor();
  expect(game.handshakes).toMatchObject([{ type: 'ObserverHandshake' }]);
});
