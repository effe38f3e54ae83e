// The leader's Helpers tab: replaced codes, and phones that are slow or dead.

import { expect, test } from './support/hall.js';
import { button, deal, goTo, press, saved, sheet, strip } from './support/hands.js';
import { look } from './support/look.js';

test.beforeEach(async ({ hall }) => {
  await hall.newGame();
  await hall.deal({ Ava: 'general', Ben: 'marshall', Cleo: 'spy', Dev: 'spy', Gus: 'general', Hana: 'major' });
});

const start = (hall) => hall.send('start_round', { force: true });

test('a referee whose flag is answered slowly is not thought to hold it still', async ({ hall }) => {
  await start(hall);
  const told = [];
  const before = (page) =>
    page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => told.push(JSON.parse(payload).waiting)));
  const referee = await hall.join('referee', { before });
  await referee.route('**/commands', async (route) => {
    const response = await route.fetch({ url: route.request().url().replace('hall.test', '127.0.0.1') });
    await expect(strip(referee)).toContainText('Round over');
    await route.fulfill({ response });
  });
  await press(referee, 'Blue took the flag', 'Yes');
  await saved(referee);
  expect(told.slice(told.lastIndexOf(1)).slice(0, 2)).toEqual([1, 0]);
});

test('a photographed code is replaced, and the real captain carries on with their unsent reports', async ({ hall }) => {
  await start(hall);
  const [leader, captain, teenager] = [
    await hall.join('leader'),
    await hall.join('red', { wifi: true }),
    await hall.join('red'),
  ];
  captain.wifi.drop();
  await deal(captain, 'Ben', 'Scout');
  await press(leader, 'Helpers', 'Red captain');
  const link = leader.getByLabel('Or send the link');
  const oldLink = await link.inputValue();
  await press(leader, 'Replace this code', 'Replace it');
  await expect(teenager.getByText('This link does not work')).toBeVisible();
  await expect(button(teenager, 'Ava')).toBeHidden();

  captain.wifi.restore();
  // This phone will never hear of an erasure, so it keeps the report without the name.
  await expect(captain.locator('.absent').first()).toContainText(/These taps have not been sent yet\s+A report/);
  await look(captain, 'captain-shut-out');
  await expect(link).not.toHaveValue(oldLink);
  await captain.goto(hall.address(`captain${new URL(await link.inputValue()).hash}`, captain.wifi.port));
  await saved(captain);
  expect(await hall.scores()).toEqual({ red: 0, blue: 300 });
});

test('the leader can stop waiting for a dead phone, until it is heard from again', async ({ hall }) => {
  await start(hall);
  const [leader, referee] = [await hall.join('leader'), await hall.join('referee', { wifi: true })];
  referee.wifi.drop();
  await goTo(leader, 'Helpers');
  await press(leader, 'Stop waiting for it');
  await hall.send('end_round');
  await goTo(leader, 'Round');
  await press(leader, 'Skip the count');
  await expect(button(leader, 'Confirm it as an estimate')).toBeEnabled();
  await expect(sheet(leader)).not.toContainText('Referee');
  await press(leader, 'Not yet');
  referee.wifi.restore();
  await goTo(leader, 'Helpers');
  await expect(leader.locator('.device', { hasText: 'Referee' })).toContainText('Connected');
});
