// Every page's connection: lost answers, dead sockets, and a server that stops or sleeps.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, PHONE, test } from './support/hall.js';
import {
  button,
  deal,
  goTo,
  passJob,
  press,
  saved,
  secondsOn,
  sheet,
  skipCount,
  stopClock,
  strip,
  tag,
} from './support/hands.js';
import { look } from './support/look.js';
import { stockOutbox } from './support/outbox.js';

const STORED = new URL('../stored/', import.meta.url);
const link = (page) => page.locator('.link').first();

test('the outbox survives a lost answer, two tabs and a closed tab, and a refusal does not block it', async ({
  hall,
}) => {
  await hall.newGame();
  await hall.deal({ Ava: 'major', Ben: 'captain', Cleo: 'spy' });
  await hall.send('start_round', { force: true });
  const first = await hall.join('red', { wifi: true });
  const { wifi } = first;
  const scouts = first.locator('.pool li', { hasText: 'Scout' }).locator('b');

  wifi.swallowAnswers();
  await deal(first, 'Ava', 'Scout');
  await expect.poll(() => wifi.swallowed).toBeGreaterThan(1);
  await expect(first.locator('.latest')).toContainText('Waiting');
  await press(first, 'More');
  await expect(scouts).toHaveText('7');
  await press(first, 'Close');

  const second = await first.context().newPage();
  await second.goto(first.url());
  wifi.drop();
  await press(second, 'Cleo', 'Lost it, no new card');
  await stockOutbox(second, [{ type: 'lost', player: 'Nobody' }]);
  await deal(first, 'Ben', 'Scout');
  await deal(second, 'Ben', 'Colonel');
  await expect(button(first, 'Ben')).toContainText('Colonel');
  const url = first.url();
  await first.close();
  await second.close();
  await hall.send('lost', {
    player: 'Cleo',
    round: 1,
    age_ms: (await hall.get('view')).plan.length_ms,
    after_start: true,
  });

  const [third, fourth] = [await first.context().newPage(), await first.context().newPage()];
  for (const page of [third, fourth]) await page.goto(url);
  await expect(link(third)).toContainText('5 waiting');
  wifi.restore();
  await expect(link(third)).toHaveText('Connected');
  // Major 200, Spy 250, Captain 150 and Scout 50, each once.
  expect(await hall.scores()).toEqual({ red: 0, blue: 650 });
  await third.reload();
  await expect(third.locator('.refusal')).toContainText('That player is not on the list');
  await look(third, 'captain-refused');
  await press(third, 'OK');
  await expect(fourth.locator('.refusal')).toBeHidden();
});

test('the server is killed mid-round, and every page recovers by itself', async ({ hall }) => {
  await hall.newGame();
  await hall.deal({ Ava: 'major' });
  const pages = [];
  for (const role of ['leader', 'red', 'blue', 'referee', 'scorekeeper', 'scoreboard'])
    pages.push(await hall.join(role));
  const [leader, red] = pages;
  const before = Date.now();
  await hall.send('start_round', { force: true });
  const after = Date.now();
  await expect(strip(red)).toContainText('Playing');

  await hall.server.kill();
  for (const page of pages) await expect(link(page)).toContainText('Offline');
  await deal(red, 'Ava', 'Scout');
  await hall.server.start();
  for (const page of pages) {
    await expect(link(page)).toHaveText('Connected');
    const asked = Date.now();
    const shown = await secondsOn(page);
    // The face rounds up, so it stands for the second below it.
    expect(shown - 0.5).toBeGreaterThan(900 - (Date.now() - before) / 1000 - 1);
    expect(shown - 0.5).toBeLessThan(900 - (asked - after) / 1000 + 1);
  }
  await expect(pages[5].locator('.live .scores .numeral')).toHaveText(['≈0', '≈200']);
  await expect(leader.getByText('The clock carried on')).toBeVisible();
  await press(leader, 'OK');
  await expect(leader.getByText('The clock carried on')).toBeHidden();
});

test('a laptop that sleeps past the end of the round wakes up paused, and the leader chooses', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader');
  await hall.send('plan_round', { length_ms: 6000 });
  await hall.send('start_round', { force: true });
  hall.server.process.kill('SIGSTOP');
  await leader.waitForTimeout(7500);
  hall.server.process.kill('SIGCONT');
  await expect(leader.getByText('The round is paused where it was last seen')).toBeVisible();
  await press(leader, 'End the round', 'End the round');
  await expect(button(leader, 'Count for Red')).toBeVisible();
});

test('a round is played with WebSockets blocked', async ({ hall }) => {
  await hall.newGame();
  const frames = [];
  const before = (page) => {
    page.wifi.stallsSockets = true;
    page.on('websocket', (socket) => socket.on('framereceived', (frame) => frames.push(frame)));
  };
  const pages = [];
  for (const role of ['leader', 'red', 'referee', 'scoreboard'])
    pages.push(await hall.join(role, { wifi: true, before }));
  const [leader, red, referee, board] = pages;
  await deal(red, 'Ava', 'Major');
  await press(leader, 'Start round 1', 'Start anyway');
  await expect(strip(red)).toContainText('Playing');
  await deal(red, 'Ava', 'Spy');
  await press(referee, 'Red took the flag', 'Yes');
  await expect(board.locator('.live .scores .numeral')).toHaveText(['≈750', '≈200']);
  await skipCount(leader);
  await expect(strip(red)).toHaveText('Round 2 of 4 · Getting ready');
  expect(frames).toEqual([]);
});

test('a socket that goes silent is given up after 5 s on the page’s own clock, and replaced on waking', async ({
  hall,
}) => {
  await hall.newGame();
  let sockets = 0;
  const before = async (page) => {
    page.on('websocket', () => (sockets += 1));
    await page.clock.install();
  };
  const red = await hall.join('red', { wifi: true, before });
  red.wifi.stall();
  await stopClock(red);
  const atFirst = sockets;
  await red.clock.runFor(4000);
  await expect(link(red)).toContainText('Offline');
  await expect.poll(() => sockets).toBeGreaterThan(atFirst);

  red.wifi.restore();
  await red.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(link(red)).toHaveText('Connected');
});

test('on plain HTTP the browser asks before a reload, but only out of range', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader', { on: PHONE, wifi: true });
  const asked = [];
  leader.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.dismiss());
  await goTo(leader, 'Teams');
  await leader.reload();
  await goTo(leader, 'Round');
  await expect(link(leader)).toHaveText('Connected');
  leader.wifi.drop();
  await expect(leader.locator('.phones:visible')).toContainText('do not reload this page');
  await leader.evaluate(() => void setTimeout(() => location.reload()));
  await expect.poll(() => asked).toEqual(['beforeunload']);
  await expect(link(leader)).toContainText('Offline');

  const url = leader.url();
  leader.removeAllListeners('dialog');
  await expect(leader.reload()).rejects.toThrow();
  const newTab = await leader.context().newPage();
  await newTab.goto(url);
  await expect(newTab.locator('.phones:visible')).toContainText('do not reload this page');
});

test('in a secure context the page reloads with no network and keeps the screen awake', async ({ hall }) => {
  await hall.newGame();
  const before = (page) =>
    page.addInitScript(() => {
      if (navigator.wakeLock) navigator.wakeLock.request = async (kind) => (window.keptAwake = kind);
    });
  const red = await hall.join('red', { wifi: true, before });
  await red.goto(red.url().replace('hall.test', 'localhost'));
  await expect(link(red)).toHaveText('Connected');
  await passJob(red);
  await expect
    .poll(() => red.evaluate(async () => Boolean(await caches.match(location.pathname, { ignoreVary: true }))))
    .toBe(true);
  await (await red.context().newCDPSession(red)).send('Network.clearBrowserCache');
  red.wifi.drop();
  await red.reload();
  await deal(red, 'Ava', 'Spy');
  await expect(link(red)).toContainText('1 waiting');
  expect(await red.evaluate(() => window.keptAwake)).toBe('screen');
});

test('the leader sees each device, what it holds, and a change of address', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader');
  await goTo(leader, 'Helpers');
  await press(leader, 'A code does not open');
  await expect(leader.getByText('No phone has got through yet')).toBeVisible();
  const referee = await hall.join('referee', { on: PHONE, wifi: true });
  await press(referee, 'Connected');
  await referee.getByLabel('The leader sees').fill('Sam’s phone');
  await press(referee, 'Save');
  await expect(leader.getByText('1 phone got through')).toBeVisible();
  await hall.send('start_round', { force: true });
  await referee.route('**/commands{,/batch}', (route) => route.abort());
  await tag(referee, 'Red Major', 'Blue Scout', 'Red Spy', 'Blue Scout');
  const row = leader.locator('.device', { hasText: 'Sam’s phone' });
  await expect(row).toContainText(/Connected\s*2 reports waiting/);
  referee.wifi.drop();
  await expect(row).toContainText(/Offline for \d+ s/);

  const oldAddress = hall.address().slice(0, -1);
  await hall.server.kill();
  hall.server.port = 0;
  await hall.server.start();
  const moved = await hall.join('leader');
  await goTo(moved, 'Helpers');
  await expect(moved.getByRole('alert').filter({ hasText: 'address has changed' })).toContainText(oldAddress);
  await expect(moved.locator('.device', { hasText: 'Sam’s phone' })).toContainText('waiting');
  await look(moved, 'leader-moved');
  await button(moved, 'Use the new address').click();
  await expect(moved.getByText('address has changed')).toBeHidden();
  await press(referee, 'Offline');
  await expect(sheet(referee)).toContainText('Red Spy takes Blue Scout');
});

for (const release of readdirSync(STORED)) {
  test(`an outbox in the format of release ${release} is still sent`, async ({ hall }) => {
    await hall.newGame();
    await hall.deal({ Ava: 'major' });
    await hall.send('start_round', { force: true });
    const stored = readFileSync(new URL(`${release}/phone.json`, STORED), 'utf8').replaceAll('GAME', hall.game.id);
    const before = (page) =>
      page.addInitScript((items) => {
        for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
      }, JSON.parse(stored));
    await saved(await hall.join('red', { before }));
    expect(await hall.scores()).toEqual({ red: 0, blue: 200 });
  });
}

test('a first load shows the game from what was fetched while its script was on the way', async ({ hall }) => {
  await hall.newGame();
  await hall.send('start_round', { force: true });
  const red = await hall.device(PHONE);
  await red.routeWebSocket('**/live', () => {});
  await red.route('**/view?device=*', () => {});
  await red.route('**/captain.js', async (route) => {
    await red.waitForFunction(() => window.earlyAnswers?.view && window.earlyAnswers.rulebook, null, { polling: 50 });
    await route.continue();
  });
  await red.goto(hall.address(`captain#game=${hall.game.id}&team=red&key=${hall.keyOf('red')}`));
  await passJob(red);
  await expect(strip(red)).toContainText('Playing');
  expect(await secondsOn(red)).toBeGreaterThan(14 * 60);
});
