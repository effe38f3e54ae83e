// The line on the leader's Round tab that says where the helpers' phones are.

import { expect, PHONE, test } from './support/hall.js';
import { look } from './support/look.js';
import { stockOutbox } from './support/outbox.js';

const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };
const line = (leader) => leader.locator('.row.phones');
const referees = async (hall) => (await hall.get('devices')).devices.filter(({ role }) => role === 'referee');

test('a link that is opened in a scanner app and then in the browser is one referee', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader');
  const [scanner, browser] = [await hall.join('referee'), await hall.device(PHONE)];
  const link = scanner.url();
  await scanner.close();
  await browser.goto(link);
  await expect(browser.locator('.link')).toHaveAttribute('data-state', 'live');
  await expect.poll(() => referees(hall)).toHaveLength(1);

  await hall.send('start_round', { force: true });
  await hall.send('end_round');
  await hall.shownOn(leader);
  await expect.poll(() => referees(hall)).toMatchObject([{ awaited: false }]);
  await expect(line(leader)).toHaveText('The phones that have joined are connected');
});

test('two referees who leave range together are both waited for', async ({ hall }) => {
  await hall.newGame();
  const phones = [await hall.join('referee', { wifi: true }), await hall.join('referee', { wifi: true })];
  for (const phone of phones) phone.wifi.drop();
  const leader = await hall.join('leader');
  await hall.send('start_round', { force: true });
  await expect(line(leader)).toHaveText('Offline: Referee');
  await hall.send('end_round');
  await expect(line(leader)).toHaveText('Waiting to hear from Referee');
  expect(await referees(hall)).toMatchObject([{ awaited: true }, { awaited: true }]);
});

test('a leader who comes back is told of the reports that helpers hold, and never from an old list', async ({
  hall,
}) => {
  await hall.newGame();
  await hall.send('start_round', { force: true });
  const leader = await hall.join('leader', { wifi: true, on: SMALL });
  const [red, blue] = [await hall.join('red'), await hall.join('blue')];
  await expect(line(leader)).toHaveText('The phones that have joined are connected');
  leader.wifi.drop();
  for (const [page, team, count] of [
    [red, 'red', 12],
    [blue, 'blue', 10],
  ]) {
    await page.route('**/commands{,/batch}', (route) => route.abort());
    await stockOutbox(page, Array(count).fill({ type: 'hand_in', team, card: 'scout' }));
  }
  await expect(leader.locator('.link')).toContainText(/Offline for ([5-9]|\d\d) s/);

  await leader.route('**/devices', (route) => route.abort());
  leader.wifi.restore();
  await expect(line(leader)).toHaveText('Checking which phones are connected…');
  await leader.unrouteAll();
  await expect(line(leader)).toHaveText('22 reports from Red captain and Blue captain have not arrived yet');
  await line(leader).evaluate((row) => row.scrollIntoView({ block: 'center' }));
  await look(leader, 'leader-reports-held', { schemes: ['dark'] });

  for (const page of [red, blue]) await page.unrouteAll();
  await expect(line(leader)).toHaveText('The phones that have joined are connected');
});
