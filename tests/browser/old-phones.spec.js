// Browsers that lack something, dates that jump, and pages from before an upgrade.

import { expect, PHONE, test } from './support/hall.js';
import { deal, press, saved, strip } from './support/hands.js';
import { look } from './support/look.js';

const HOUR = 3_600_000;
const link = (page) => page.locator('.link').first();

test('a browser that throws on a socket polls, and a date that jumps moves no clock', async ({ hall }) => {
  await hall.newGame();
  await hall.send('start_round', { force: true });
  const asOldIPhone = () => {
    window.WebSocket = function () {
      throw new DOMException('Refused', 'SecurityError');
    };
    delete window.structuredClone;
    const [now, origin] = [Date.now, performance.timeOrigin];
    const shift = () => Number(sessionStorage.shift ?? 0);
    Date.now = () => now() + shift();
    Object.defineProperty(performance, 'timeOrigin', { get: () => origin + shift() });
  };
  const red = await hall.join('red', { wifi: true, before: (page) => page.addInitScript(asOldIPhone) });
  const timer = red.getByRole('timer');
  red.wifi.drop();
  await expect(link(red)).toContainText('Offline');
  await deal(red, 'Ava', 'Scout');
  for (const shift of [HOUR, -HOUR]) {
    await red.evaluate((shift) => (sessionStorage.shift = shift), shift);
    await expect(timer).not.toHaveText(await timer.textContent());
    await expect(timer).toHaveText(/^14:/);
    await expect(strip(red)).not.toContainText('over');
  }
  red.wifi.restore();
  await saved(red);
});

test('a page that cannot start says so', async ({ hall }) => {
  const old = await hall.device(PHONE);
  await old.addInitScript(() => delete window.HTMLDialogElement);
  await old.goto(hall.address());
  await expect(old.getByText('This browser is too old')).toBeVisible();
  await look(old, 'too-old', { axe: false });

  const cutOff = await hall.device(PHONE);
  await cutOff.route('**/captain.js', (route) => route.abort());
  await cutOff.goto(hall.address('captain'));
  await expect(cutOff.getByText('This page has not started')).toBeVisible();
});

test('a page asks for the server’s build once as it loads, and again after a restart', async ({ hall }) => {
  await hall.newGame();
  let asked = 0;
  const before = (page) => page.on('request', (request) => (asked += Number(request.url().endsWith('/build'))));
  const red = await hall.join('red', { before });
  await deal(red, 'Ava', 'Scout');
  await saved(red);
  expect(asked).toBe(1);
  await hall.server.kill();
  await hall.server.start();
  await expect.poll(() => asked).toBeGreaterThan(1);
});

test('a page from another build reloads once, between rounds', async ({ hall }) => {
  await hall.newGame();
  await hall.send('start_round', { force: true });
  let loads = 0;
  const before = async (page) => {
    await page.route('**/build', (route) => route.fulfill({ json: { build: 'newer' } }));
    await page.clock.install();
    page.on('load', () => (loads += 1));
  };
  const red = await hall.join('red', { before });
  await press(red, 'Ava', /^Scout,/);
  await saved(red);
  await red.clock.runFor(6000);
  await expect(link(red)).toContainText('Connected');
  expect(loads).toBe(1);

  await hall.send('end_round');
  await hall.send('confirm_round', { force: true });
  await expect.poll(() => loads).toBe(2);
  await expect(strip(red)).toContainText('Round 2');
  await expect(link(red)).toContainText('Connected');
  await red.clock.runFor(6000);
  expect(loads).toBe(2);
});
