// A whole outbox, sent at once.

import { expect, RED, test } from './support/hall.js';
import { press, saved, stopClock } from './support/hands.js';
import { stockOutbox } from './support/outbox.js';

const link = (page) => page.locator('.link').first();
const scouts = (count) =>
  Array.from({ length: count }, (_, n) => ({ type: 'deal', player: RED[n % 6], card: 'scout' }));
const failure = (status) => ({ status, json: { error: { code: 'failure', message: 'It went wrong.' } } });
const commandsIn = (request) => request.postDataJSON().commands ?? [request.postDataJSON()];

/** A captain who is out of range in a running round, and the commands of each request that was then answered. */
async function awayCaptain(hall) {
  await hall.newGame();
  await hall.send('start_round', { force: true });
  const red = await hall.join('red', { wifi: true });
  const answered = [];
  red.on(
    'response',
    (response) => response.url().includes('/commands') && answered.push(commandsIn(response.request())),
  );
  red.wifi.drop();
  return { red, answered };
}

test('many waiting reports, one of them refused, go in one request', async ({ hall }) => {
  const { red, answered } = await awayCaptain(hall);
  const commands = await stockOutbox(red, [...scouts(3), { type: 'lost', player: 'Nobody' }, ...scouts(27)]);
  await expect(link(red)).toContainText('31 waiting');
  red.wifi.restore();
  await expect(link(red)).toHaveText('Connected');
  await expect(red.locator('.refusal')).toContainText('That player is not on the list');

  expect(answered).toHaveLength(1);
  expect(answered[0]).toMatchObject(commands.map(({ id }, place) => ({ id, waiting: 30 - place })));
  // The pool has only eight Scouts, but deals that waited are forced.
  await press(red, 'OK');
  await expect(red.locator('.refusal')).toBeHidden();
  expect(await hall.scores()).toEqual({ red: 0, blue: 8 * 50 });
});

test('a batch is sent again with fresh ages, and a command that breaks the server holds up no other', async ({
  hall,
}) => {
  const { red, answered } = await awayCaptain(hall);
  const commands = await stockOutbox(red, scouts(12));
  await expect(link(red)).toContainText('12 waiting');
  await red.route(/\/commands/, (route) => {
    if (answered.length === 0) return route.fulfill(failure(503));
    const breaks = commandsIn(route.request()).some(({ id }) => id === commands[4].id);
    return breaks ? route.fulfill(failure(500)) : route.continue();
  });
  // A request that was already under way would pass the route by, so it has to fail first.
  await expect.poll(() => answered.length, { timeout: 30_000 }).toBeGreaterThan(0);
  red.wifi.restore();
  await expect(link(red)).toHaveText('Connected', { timeout: 30_000 });
  await expect(red.locator('.refusal')).toContainText('It went wrong');

  expect(answered[1][0].age_ms).toBeGreaterThan(answered[0][0].age_ms);
  expect(answered.at(-1)).toHaveLength(7);
  expect(await hall.scores()).toEqual({ red: 0, blue: 5 * 50 });
});

test('undoing the last report of a batch whose answer was lost shows the others once', async ({ hall }) => {
  const { red } = await awayCaptain(hall);
  await stockOutbox(red, scouts(3));
  red.wifi.swallowAnswers();
  await expect.poll(() => red.wifi.swallowed).toBeGreaterThan(0);
  await hall.shownOn(red);
  const left = (await hall.get('view')).teams.red.pool.scout;
  red.wifi.drop();
  await press(red, 'Undo', 'Finn');
  await expect(red.getByRole('button', { name: /^Scout,/ }).locator('b')).toHaveText(String(left + 1));
  red.wifi.restore();
  await saved(red);
  expect((await hall.get('view')).teams.red.pool.scout).toBe(left + 1);
});

test('on the floor, a start or a draw that waited too long is not sent', async ({ hall }) => {
  await hall.newGame({ mode: 'floor' });
  const leader = await hall.join('leader');
  await stockOutbox(leader, [{ type: 'start_round' }, { type: 'end_round' }]);
  // Refusals are told together only when their reason is the same, and the server's two would differ.
  await expect(leader.locator('.refusal')).toContainText(/nor did 1 other tap.*did not answer in time/);
});

test('a phone that is back in touch does not wait for a request that it sent into the void', async ({ hall }) => {
  await hall.newGame();
  await hall.send('start_round', { force: true });
  const red = await hall.join('red', { wifi: true, before: (page) => page.clock.install() });
  await stopClock(red);
  let isHung = false;
  await red.route('**/commands/batch', (route) => (isHung ? route.continue() : (isHung = true)));
  await stockOutbox(red, scouts(7));
  await expect.poll(() => red.clock.runFor(250).then(() => isHung)).toBe(true);
  red.wifi.drop();
  // The page's clock stops short of the request's timeout.
  await red.clock.runFor(1200);
  await expect
    .poll(() => red.clock.runFor(100).then(() => link(red).getAttribute('data-state')), { intervals: [100] })
    .toBe('away');
  red.wifi.restore();
  await red.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await saved(red);
  expect(await hall.scores()).toEqual({ red: 0, blue: 50 });
});
