// The front page of a self-serve server, out of range.

import { test as base, expect, PHONE } from './support/hall.js';
import { button, press } from './support/hands.js';
import { look } from './support/look.js';
import { WiFi } from './support/wifi.js';

const test = base.extend({
  async wifi({ hall: { server } }, use) {
    await server.kill();
    await server.start('--self-serve');
    const wifi = await new WiFi().open(server.port);
    await use(wifi);
    wifi.close();
  },
});

const listed = (page) => page.locator('.game b');

async function phoneWithGame(hall, front) {
  const page = await hall.device(PHONE);
  await page.goto(front);
  await page.getByLabel('What is the evening called?').fill('Camp');
  await press(page, 'Create the game');
  await expect(page.locator('.checklist')).toContainText('Camp');
  return page;
}

test('over plain HTTP it opens out of range with this browser’s games, and catches up', async ({ hall, wifi }) => {
  const front = hall.address('', wifi.port);
  const page = await phoneWithGame(hall, front);
  wifi.drop();
  await page.goto(front);
  await expect(listed(page)).toHaveText(['Camp']);
  await expect(page.getByText('The server cannot be reached')).toBeVisible();
  await expect(page.getByText('This browser has no games yet')).toBeHidden();
  await expect(button(page, 'Delete Camp')).toBeHidden();
  await look(page, 'front-away', { schemes: ['dark'] });
  await page.getByRole('link', { name: 'Camp' }).click();
  await expect(button(page, 'Start round 1')).toBeVisible();

  await page.goto(front);
  await expect(page.locator('.game')).toContainText('The server did not answer, but you can still open this game.');
  wifi.restore();
  await expect(button(page, 'Delete Camp')).toBeVisible();
  await expect(listed(page)).toHaveText(['Camp']);
  await expect(page.getByText('The server cannot be reached')).toBeHidden();
});

test('it lists the games while its requests hang', async ({ hall, wifi }) => {
  const front = hall.address('', wifi.port);
  const page = await phoneWithGame(hall, front);
  wifi.stall();
  await page.goto(front);
  await expect(listed(page)).toHaveText(['Camp']);
  // That notice comes once the requests have been given up.
  await expect(page.getByText('The server cannot be reached')).toBeHidden();
});

test('in a secure context it reloads out of range, even with an empty cache', async ({ hall, wifi }) => {
  const front = `http://localhost:${wifi.port}/`;
  const page = await phoneWithGame(hall, front);
  await page.goto(front);
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match('./')))).toBe(true);
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  wifi.drop();
  expect((await page.reload()).fromServiceWorker()).toBe(true);
  await expect(listed(page)).toHaveText(['Camp']);
});

test('a kept front page reloads itself after the server has been upgraded', async ({ hall, wifi }) => {
  const page = await hall.device(PHONE);
  await page.route('**/build', (route) => route.fulfill({ json: { build: 'newer' } }));
  await page.goto(hall.address('', wifi.port));
  await page.waitForFunction(() => performance.getEntriesByType('navigation')[0].type === 'reload');
  await expect(button(page, 'Create the game')).toBeVisible();
});
