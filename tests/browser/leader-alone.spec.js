// Whole evenings that the leader's phone runs with no connection.

import { expect, PHONE, test } from './support/hall.js';
import {
  button,
  deal,
  fill,
  goTo,
  hear,
  passJob,
  press,
  saved,
  sheet,
  skipCount,
  strip,
  swap,
  tag,
} from './support/hands.js';
import { look } from './support/look.js';

const link = (page) => page.locator('.link').first();
const big = (leader) => leader.locator('.hero .big');
const totals = (leader) => leader.locator('.scoreline .numeral');
const glance = (page, name) => look(page, name, { schemes: ['dark'] });

/** Joins in a secure context, where the service worker lets a page reload with no network. */
async function joinForTheWoods(hall, role) {
  const page = await hall.join(role, { on: PHONE, wifi: true });
  await page.goto(page.url().replace('hall.test', 'localhost'));
  await expect(link(page)).toHaveText('Connected');
  if (role !== 'leader') await passJob(page);
  const paths = role === 'leader' ? ['/leader', '/scoreboard'] : [new URL(page.url()).pathname];
  const isKept = (path) => page.evaluate(async (path) => Boolean(await caches.match(path, { ignoreVary: true })), path);
  for (const path of paths) await expect.poll(() => isKept(path)).toBe(true);
  return page;
}

async function leave(page) {
  page.wifi.drop();
  await expect(link(page)).toHaveAttribute('data-state', 'away');
}

async function comeBack(page) {
  page.wifi.restore();
  await expect(link(page)).toHaveText('Connected');
  await expect(page.locator('.refusal')).toBeHidden();
}

/** @param {string[][]} piles The cards that Red and Blue took. */
async function countAndConfirm(leader, round, piles) {
  for (const [place, team] of ['Red', 'Blue'].entries()) {
    await expect(big(leader)).toHaveText(`Count for ${team}`);
    await press(leader, `Count for ${team}`, ...piles[place].map((card) => `One more ${card}`), 'Save the count');
  }
  await press(leader, `Confirm round ${round}`);
}

const goOnTo = (page, round) => press(page, `Go on to round ${round}`, `Go on to round ${round}`);

for (const order of ['the leader first', 'the helpers first'])
  test(`four rounds with every phone out of range, and then ${order}`, async ({ hall }) => {
    await hall.newGame();
    const [leader, red, referee] = [
      await joinForTheWoods(hall, 'leader'),
      await joinForTheWoods(hall, 'red'),
      await joinForTheWoods(hall, 'referee'),
    ];
    const helpers = [red, referee];
    const slide = leader.frameLocator('iframe').locator('.slide');
    await leader.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith(':briefings')));
    for (const page of [leader, ...helpers]) await leave(page);
    await leader.reload();

    await press(leader, 'Explain the game');
    await expect(slide).toContainText('Take another team’s flag for 750 points');
    await press(leader, 'Next', 'Next');
    await expect(slide.locator('.faces b')).toHaveCount(10);
    await glance(leader, 'alone-briefing');
    await goTo(leader, 'Round');

    const start = async (round, ...more) => {
      await deal(red, 'Ava', 'Scout');
      await press(leader, `Start round ${round}`, ...more);
      await expect(big(leader)).toHaveText('End the round');
      for (const page of helpers) await press(page, 'I heard the whistle');
    };
    const blowLastWhistle = async () => {
      await press(leader, 'End the round', 'End the round');
      for (const page of helpers) await hear(page, 'I heard the last whistle');
    };

    await start(1, 'Start anyway');
    await tag(referee, 'Red Marshall', 'Blue Major');
    await deal(red, 'Ava', 'Spy');
    await press(leader, 'Pause', 'Resume');
    await blowLastWhistle();
    await countAndConfirm(leader, 1, [['Major', 'Captain'], ['Scout']]);
    await expect(totals(leader)).toHaveText(['350', '50']);

    for (const page of helpers) await goOnTo(page, 2);
    await press(leader, 'Change this round');
    await leader.getByLabel('Minutes', { exact: true }).fill('10');
    await fill(leader, { 'Points for the flag': 300 });
    await press(leader, 'Save');
    await start(2);
    await red.reload();
    await swap(red, 'Ava', 'Major');
    await goTo(leader, 'Jobs');
    await press(leader, 'Referee', 'Blue took the flag', 'Yes, end the round');
    await expect(strip(leader)).toHaveText('Blow once · Blue took the flag');
    await goTo(leader, 'Round');
    for (const page of helpers) await hear(page, 'I heard the last whistle');
    await glance(leader, 'alone-counting');
    await countAndConfirm(leader, 2, [[], ['Colonel']]);
    await expect(totals(leader)).toHaveText(['350', '600']);

    for (const page of helpers) await goOnTo(page, 3);
    await start(3);
    await referee.reload();
    await tag(referee, 'Blue Colonel', 'Red Major');
    await press(leader, 'End the round', 'End the round', 'Reopen', 'Reopen', 'Change the clock', '+1 min');
    await leader.reload();
    await blowLastWhistle();
    await countAndConfirm(leader, 3, [['Spy'], ['Major']]);

    for (const page of helpers) await goOnTo(page, 4);
    await start(4);
    await blowLastWhistle();
    await goTo(leader, 'Reports');
    await press(leader, 'Show the score');
    await press(leader.getByRole('region', { name: 'Red' }), 'Adjust');
    await fill(leader, { Points: 25, Reason: 'Fair play' });
    await press(leader, 'Adjust the score');
    await goTo(leader, 'Round');
    await countAndConfirm(leader, 4, [['Marshall'], []]);
    await press(leader, /^Confirm$/);
    await expect(leader.locator('.hero .result')).toHaveText('Red wins');
    await expect(totals(leader)).toHaveText(['925', '800']);
    await glance(leader, 'alone-finished');
    await press(leader, 'Show the finale');
    await expect(slide).toContainText(/Red wins.*925 points.*800 points/s);
    await glance(leader, 'alone-winner');
    expect((await hall.get('view')).phase).toBe('setup');

    for (const page of order === 'the leader first' ? [leader, ...helpers] : [...helpers, leader]) await comeBack(page);
    const view = await hall.get('view');
    expect(view.table.map(({ points }) => [points.red, points.blue])).toEqual([
      [350, 50],
      [0, 550],
      [250, 200],
      [325, 0],
    ]);
    expect([view.phase, view.winner, view.winner_estimate, view.review]).toEqual(['finished', 'red', false, []]);
    for (const page of [leader, ...helpers]) await expect(strip(page)).toHaveText('Game over · Red wins');
  });

test('helpers in range follow a leader who is away by ear, round after round', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader', { on: PHONE, wifi: true });
  const [blue, referee] = [await hall.join('blue', { wifi: true }), await hall.join('referee')];
  const helpers = [blue, referee];
  await deal(blue, 'Gus', 'Major');
  await expect(button(blue, 'I heard the whistle')).toBeHidden();
  await leave(leader);
  await press(leader, 'Start round 1', 'Start anyway');
  for (const page of helpers) await press(page, 'I heard the whistle');
  await leave(blue);
  await comeBack(blue);
  await expect(strip(blue)).toContainText('Probably playing');
  await swap(blue, 'Gus', 'Scout');
  await tag(referee, 'Red Marshall', 'Blue Captain');
  await press(leader, 'Pause');
  await hear(blue, 'The game is paused');
  await expect(strip(blue)).toContainText('Paused');
  await press(leader, 'Resume');
  await hear(blue, 'Play goes on');
  await press(leader, 'End the round', 'End the round');
  for (const page of helpers) await hear(page, 'I heard the last whistle');
  await skipCount(leader);

  for (const page of helpers) await goOnTo(page, 2);
  await deal(blue, 'Hana', 'Colonel');
  await saved(blue);
  await leave(blue);
  await comeBack(blue);
  await expect(strip(blue)).toHaveText('Round 2 of 4 · Probably getting ready');
  await expect(button(blue, 'Hana')).toContainText('Colonel');
  await expect(button(blue, 'Gus')).not.toContainText('Scout');
  await press(leader, 'Start round 2');
  await press(blue, 'I heard the whistle');
  await deal(blue, 'Hana', 'Spy');
  await saved(blue);

  await comeBack(leader);
  for (const page of helpers) await expect(strip(page)).toHaveText('Round 2 of 4 · Playing');
  const { table, review } = await hall.get('view');
  expect(table.map(({ points }) => points.red)).toEqual([150, 250]);
  expect(review.map(({ kind }) => kind)).toEqual(['score_changed']);
  await press(leader, '1 thing needs your decision', 'Show the score');
  await expect(leader.locator('.doubt')).toContainText('confirmed with Red 0 and Blue 0. It now stands at Red 150');
  await glance(leader, 'alone-score-changed');
});

test('out of range the leader finishes early, adds a round, and counts a round again', async ({ hall }) => {
  await hall.newGame({ red: [], blue: [] });
  const leader = await hall.join('leader', { on: PHONE, wifi: true });
  await leave(leader);
  await press(leader, 'Start round 1', 'Start anyway', 'End the round', 'End the round');
  await skipCount(leader);
  await press(leader, 'Finish early', /^Finish$/);
  await expect(leader.locator('.hero .result')).toHaveText('It is a draw (estimate)');
  for (const [team, ...cards] of [['Red'], ['Blue', 'One more Spy']])
    await press(leader, 'Count a round again', team, ...cards, 'Save the count');
  await expect(leader.locator('.hero .result')).toHaveText('Blue wins');
  await press(leader, 'Add a round', 'Add round 2');
  await press(leader, 'I’ve checked the flags');
  await expect(big(leader)).toHaveText('Start round 2');
  await expect(sheet(leader)).toBeHidden();
  await comeBack(leader);
  const { round, rounds, phase, scores, review } = await hall.get('view');
  expect([round, rounds, phase, scores.blue.total, review]).toEqual([2, 2, 'setup', 250, []]);
});
