// Passing a link on from a phone, and keeping a page on its home screen.

import { PNG } from 'pngjs';
import { PHONE, expect, test } from './support/hall.js';
import { goTo } from './support/hands.js';
import { look } from './support/look.js';

/** Stands in for the phone's own sheet, which a test cannot reach. */
const withShareSheet = (page) =>
  page.addInitScript(() => {
    navigator.share = async (data) => {
      if (window.refusal) throw new DOMException('', window.refusal);
      window.shared = data;
    };
  });

async function openInvite(hall, before) {
  const leader = await hall.join('leader', { on: PHONE, before });
  await goTo(leader, 'Helpers');
  await leader.locator('.invites').getByRole('button', { name: 'Referee' }).click();
  await expect(leader.getByLabel('Or send the link')).toBeVisible();
  return leader;
}

test('a helper’s link goes through the share sheet, where there is one', async ({ hall }) => {
  await hall.newGame();
  const button = (page) => page.getByRole('button', { name: 'Share the link' });
  await expect(button(await openInvite(hall))).toBeHidden();

  const leader = await openInvite(hall, withShareSheet);
  await look(leader, 'invite-share');
  await button(leader).click();
  const { text, url } = await leader.evaluate(() => window.shared);
  expect(text).toBe('Your page for Friday night: Referee. Keep this link to yourself.');
  expect(url).toBe(hall.address(`referee#game=${hall.game.id}&key=${hall.keyOf('referee')}`));

  const failure = leader.getByText('This device would not share it');
  await leader.evaluate(() => (window.refusal = 'NotAllowedError'));
  await button(leader).click();
  await expect(failure).toBeVisible();
  await look(leader, 'invite-share-failed');
  await leader.evaluate(() => (window.refusal = 'AbortError'));
  await button(leader).click();
  await expect(failure).toBeHidden();
});

test('a page on the home screen opens on its own game and role, with no storage to go by', async ({ hall }) => {
  await hall.newGame();
  const requested = [];
  for (const role of ['blue', 'referee', 'scorekeeper', 'leader']) {
    const page = await hall.device(PHONE);
    page.context().on('request', (request) => requested.push(request.url()));
    const { pathname, hash } = new URL(hall.game.links[role] ?? hall.game.links.captains[role]);
    const root = `http://localhost:${hall.server.port}/`;
    const link = root + pathname.slice(1) + hash;
    await page.goto(link);
    await expect(page.locator('.link').first()).toHaveAttribute('data-state', 'live');

    const { errors, manifest } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: 'Human Stratego', startUrl: link, scope: root });
    const touchIcon = await page.locator('link[rel=apple-touch-icon]').evaluate((icon) => icon.href);
    for (const { url, sizes } of [...manifest.icons, { url: touchIcon, sizes: '192x192' }]) {
      const { width, height } = PNG.sync.read(await (await page.request.get(url)).body());
      expect(`${width}x${height}`).toBe(sizes);
    }

    const app = await hall.device(PHONE);
    await app.goto(manifest.startUrl);
    await expect(app.locator('.link').first()).toHaveAttribute('data-state', 'live');
    expect(await app.title()).toBe(await page.title());
    expect(requested.filter((url) => url.split('#')[0].includes(hall.keyOf(role)))).toEqual([]);
  }
});
