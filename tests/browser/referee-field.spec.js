// The referee's page out of range, without cards, and when an official overrules it.

import { expect, test } from './support/hall.js';
import { button, deal, goTo, press, saved, sheet, strip, tag } from './support/hands.js';
import { look } from './support/look.js';

test.beforeEach(async ({ hall }) => {
  await hall.newGame();
  await hall.deal({ Ava: 'general', Ben: 'marshall', Cleo: 'spy', Dev: 'spy', Gus: 'general', Hana: 'major' });
});

const start = (hall) => hall.send('start_round', { force: true });

test('a flag taken just out of range sends the referee to the leader, and reaches the scoreboard later', async ({
  hall,
}) => {
  await start(hall);
  const [referee, board] = [await hall.join('referee', { wifi: true }), await hall.join('scoreboard')];
  const verdict = referee.locator('.tags .verdict');
  referee.wifi.drop();
  await press(referee, 'Blue took the flag', 'Yes');
  await expect(verdict).toContainText('Tell the leader');
  await hall.send('end_round');
  referee.wifi.restore();
  await expect(verdict).toContainText('The round is over');
  await expect(board.getByText('Blue took the flag').filter({ visible: true }).first()).toBeVisible();
});

test('without cards, the referee taps two names and the survivor’s rank stays secret', async ({ hall }) => {
  const [leader, blue, referee] = [await hall.join('leader'), await hall.join('blue'), await hall.join('referee')];
  await goTo(leader, 'Rules form');
  await leader.getByRole('switch', { name: 'Play without cards' }).click();
  await saved(leader);
  await start(hall);
  await press(referee, 'Hana', 'Ben');
  await expect(referee.locator('.tags .verdict b')).toHaveText('Ben takes Hana’s Major');
  await expect(referee.locator('body')).not.toContainText('Marshall', { useInnerText: true });
  await expect(button(blue, 'Hana')).toContainText('No rank');
  await deal(blue, 'Hana', 'Colonel');
  await expect(sheet(blue)).toContainText(/For Hana only\s*Colonel/);
  const backdrop = await sheet(blue).evaluate((dialog) => getComputedStyle(dialog, '::backdrop').backgroundColor);
  expect(backdrop, 'the other ranks are covered').toMatch(/^rgb\(/);
  await look(blue, 'captain-rank');
  await press(blue, 'Got it');
  await hall.send('end_round');
  await expect(strip(blue)).toContainText('Round over');
  await expect(button(blue, 'Count the cards')).toBeHidden();
  expect(await hall.scores()).toEqual({ red: 200, blue: 0 });
});

test('without cards, a survivor who is picked by card is announced by team only', async ({ hall }) => {
  await hall.send('set_options', { cardless: true });
  await start(hall);
  const referee = await hall.join('referee');
  await press(referee, 'Cards');
  await button(referee.getByRole('region', { name: 'Red cards' }), 'Marshall').click();
  await button(referee.getByRole('region', { name: 'Blue cards' }), 'Major').click();
  await expect(referee.locator('.tags .verdict b')).toHaveText('Red takes Blue Major');
});

test('a referee sees that an official has undone their tag, and cannot undo it again', async ({ hall }) => {
  await start(hall);
  const referee = await hall.join('referee');
  await tag(referee, 'Red Marshall', 'Blue Major');
  await saved(referee);
  const { reports } = await hall.get('view');
  await hall.send('void', { report: reports[0].id }, 'scorekeeper');
  await expect(referee.locator('.latest')).toContainText('Undone: Red Marshall takes Blue Major');
  await expect(button(referee.locator('.latest'), 'Undo')).toBeHidden();
});
