// What goes wrong on an evening, and the way out of each from the pages.

import { expect, test } from './support/hall.js';
import { button, deal, fill, goTo, press, saved, sheet, strip, tag, tap } from './support/hands.js';
import { look } from './support/look.js';

test.beforeEach(async ({ hall }) => {
  await hall.newGame();
  await hall.deal({ Ava: 'general', Ben: 'marshall', Cleo: 'spy', Dev: 'spy', Gus: 'general', Hana: 'major' });
});

const start = (hall) => hall.send('start_round', { force: true });

test('children come late, sit out, go home, change team, are misspelt or hurt, and nobody scores', async ({ hall }) => {
  await start(hall);
  const [leader, red, blue] = [await hall.join('leader'), await hall.join('red'), await hall.join('blue')];
  await goTo(leader, 'Teams');
  await press(leader, 'Ben', 'Sitting out', 'Cleo', 'Gone home', 'Finn', 'Team captain', 'Dev', 'Move to Blue', 'Ella');
  await fill(leader, { Name: 'Bella' });
  await press(leader, 'Rename', 'Ava', 'Pass their card', 'Bella');
  await fill(leader, { Names: 'Mia' });
  await press(leader, 'Add players', 'Add 1 player');

  await expect(red.locator('.player')).toHaveText([
    /Ava\s*No card/,
    /Ben\s*Sitting out/,
    /Cleo\s*Not here/,
    /Bella\s*General/,
    /Finn\s*At base/,
    /Mia\s*No card/,
  ]);
  await expect(button(blue, 'Dev')).toContainText('No card');
  await press(red, 'More');
  await expect(red.locator('.pool li', { hasText: 'Spy' })).toContainText('2');
  await press(red, 'Deal to everyone');
  await expect(red.locator('.latest')).toContainText('Dealt to 2 players');
  await saved(red);
  expect(await hall.scores()).toEqual({ red: 0, blue: 0 });
});

test('one button calls everyone in, on every screen, and opens a roll call', async ({ hall }) => {
  await start(hall);
  const pages = [];
  for (const role of ['leader', 'red', 'referee', 'scorekeeper', 'scoreboard']) pages.push(await hall.join(role));
  const [leader, red, , , board] = pages;
  await press(leader, 'Everyone in');
  for (const page of pages) await expect(page.getByText('Everyone come in')).toBeVisible();
  expect((await hall.get('view')).phase).toBe('paused');
  await press(leader, 'Gus', 'Hana');
  await press(red, 'Ava');
  await expect(board.locator('.caption')).toHaveText('3 of 12 are in');
  await press(leader, 'Resume');
  await expect(sheet(leader)).toContainText('Ben');
  await press(leader, 'Go on');
  await expect(strip(red)).toContainText('Running');
});

test('a late evening gets one short last round, with a bomb and a cheaper flag', async ({ hall }) => {
  const [leader, referee] = [await hall.join('leader'), await hall.join('referee')];
  await press(leader, 'Change this round');
  await fill(leader, { 'Flag points': 300 });
  await leader.getByRole('spinbutton', { name: 'Minutes', exact: true }).fill('6');
  await tap(leader.getByLabel('Atom Bomb'));
  await tap(leader.getByLabel('This is the last round'));
  await press(leader, 'Save', 'Start round 1', 'Start anyway');
  await expect(strip(referee)).toContainText(/Round 1 of 1 · Atom Bomb in (1:00|0:5)/);
  await press(leader, 'Change clock', '−1 min');
  await expect(sheet(leader)).toContainText('This releases the Atom Bomb');
  await press(leader, 'Cancel');
  expect((await hall.get('view')).unlocked).toEqual([]);
  await press(referee, 'Blue took the flag', 'Yes');
  await press(leader, 'Skip the count', /save the winner for the finale/);
  await expect(button(leader, 'Show the finale')).toBeVisible();
  expect((await hall.get('view', 'scoreboard')).scores).toBeNull();
  for (const page of [leader, referee]) await expect(strip(page)).toHaveText('Game over');
  await press(leader, 'Show the finale', 'Next');
  await expect(leader.locator('.remote header')).toContainText('2 of 2');
  await press(leader, 'Next');
  await expect(strip(referee)).toHaveText('Game over · Blue wins (estimate)');
  expect(await hall.scores()).toEqual({ red: 0, blue: 300 });
});

test('a leader with no scorekeeper or projector is led to each count, and to the scoreboard', async ({ hall }) => {
  await start(hall);
  await hall.send('end_round');
  await hall.send('count', { team: 'red', cards: { major: 2 }, flag: false }, 'red');
  const leader = await hall.join('leader');
  await expect(leader.locator('.hero .big')).toHaveText('Accept the count from Red: 2 cards, 400 points');
  await look(leader, 'leader-count-waiting');
  await press(leader, 'Skip the count');
  await expect(sheet(leader)).toContainText('The count from Red has not been accepted');
  await expect(sheet(leader)).toContainText('The cards that Blue took have not been counted');
  await look(leader, 'leader-counts-wanting');
  await press(leader, 'Not yet', 'Accept the count from Red', 'Count for Blue', 'Save the count');
  await saved(leader);
  await expect(button(leader, 'Check the count')).toBeHidden();
  await press(leader, 'Confirm round 1', /^Confirm$/, 'Reveal round 1');
  expect(await hall.scores()).toEqual({ red: 400, blue: 0 });

  const offer = leader.getByRole('link', { name: 'Open the scoreboard' });
  await expect(offer).toBeVisible();
  await look(leader, 'leader-no-scoreboard');
  const [board] = await Promise.all([leader.context().waitForEvent('page'), tap(offer)]);
  await expect(board.getByText('The leader ended the round').filter({ visible: true })).toBeVisible();
  await expect(offer).toBeHidden();
});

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

test('a wrong flag is undone and the round reopened, and a disputed one is settled on the count sheet', async ({
  hall,
}) => {
  await start(hall);
  const [leader, keeper] = [await hall.join('leader'), await hall.join('scorekeeper')];
  await hall.send('flag', { team: 'blue' }, 'referee');
  await press(leader, 'Reopen', 'Reopen');
  await expect(strip(keeper)).toContainText('Running');
  expect(await hall.scores()).toEqual({ red: 0, blue: 0 });

  await press(keeper, 'Called in', 'Referee', 'Red took the flag', 'Yes');
  await expect(strip(keeper)).toContainText('Red took the flag');
  await press(keeper, 'Blue took the flag', 'Yes', 'Score');
  await expect(keeper.locator('.doubt')).toContainText('Both teams claim a flag');
  await press(keeper, 'Only Blue took it');
  await expect.poll(() => hall.scores()).toEqual({ red: 0, blue: 750 });
  await press(leader, 'Count for Blue');
  await tap(leader.getByRole('switch', { name: 'Took the flag' }));
  await press(leader, 'One more General', 'Save the count');
  await expect.poll(() => hall.scores()).toEqual({ red: 0, blue: 500 });
});

test('another phone takes a base over, and what the old one sends later waits for review', async ({ hall }) => {
  await start(hall);
  const [old, fresh, keeper] = [
    await hall.join('red', { wifi: true }),
    await hall.join('red'),
    await hall.join('scorekeeper'),
  ];
  old.wifi.drop();
  await deal(old, 'Ben', 'Scout');
  await press(fresh, 'More', 'Take over from another phone', 'Take over');
  await deal(fresh, 'Cleo', 'Scout');
  await saved(fresh);
  old.wifi.restore();
  await expect(old.locator('.hint')).toHaveText('Another phone has taken this base over.');
  await expect(keeper.locator('.doubt')).toContainText('Ben gets the Scout');
  expect(await hall.scores()).toEqual({ red: 0, blue: 250 });
  await press(keeper, 'Count it anyway');
  await expect.poll(() => hall.scores()).toEqual({ red: 0, blue: 550 });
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
  await expect(captain.locator('.absent').first()).toContainText(/Not sent yet\s+A report/);
  await look(captain, 'captain-shut-out');
  await expect(link).not.toHaveValue(oldLink);
  await captain.goto(hall.address(`captain${new URL(await link.inputValue()).hash}`, captain.wifi.port));
  await saved(captain);
  expect(await hall.scores()).toEqual({ red: 0, blue: 300 });
});

test('without cards, the referee taps two names and the survivor’s rank stays secret', async ({ hall }) => {
  const [leader, blue, referee] = [await hall.join('leader'), await hall.join('blue'), await hall.join('referee')];
  await goTo(leader, 'Rules');
  await tap(leader.getByRole('switch', { name: 'Play without cards' }));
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
  await tap(button(referee.getByRole('region', { name: 'Red cards' }), 'Marshall'));
  await tap(button(referee.getByRole('region', { name: 'Blue cards' }), 'Major'));
  await expect(referee.locator('.tags .verdict b')).toHaveText('Red takes Blue Major');
});

test('a captain who falls behind stops tracking, and the count settles it', async ({ hall }) => {
  await start(hall);
  const [red, blue, keeper] = [await hall.join('red'), await hall.join('blue'), await hall.join('scorekeeper')];
  await press(red, 'The pile');
  await saved(red);
  await hall.send('end_round');
  await expect(keeper.locator('.doubt')).toContainText('the cards that Blue took need counting');
  await press(blue, 'Count the cards', 'One more Major', 'One more Major', 'Send the count');
  await press(keeper, 'Accept their count');
  await expect(keeper.getByText('Nothing looks wrong')).toBeVisible();
  expect(await hall.scores()).toEqual({ red: 0, blue: 400 });
});

test('the sheets for a round’s plan and its clock close when their time has passed', async ({ hall }) => {
  const leader = await hall.join('leader');
  await press(leader, 'Change this round');
  await expect(sheet(leader)).toBeVisible();
  await start(hall);
  await expect(sheet(leader)).toBeHidden();
  await press(leader, 'Change clock');
  await expect(sheet(leader)).toBeVisible();
  await hall.send('flag', { team: 'red' });
  await expect(sheet(leader)).toBeHidden();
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

test('nothing closes a roll call with children missing until the leader has read their names', async ({ hall }) => {
  await start(hall);
  await hall.send('call_in');
  await hall.send('mark_all_present', { team: 'red' });
  for (const player of ['Gus', 'Hana', 'Ivo', 'Jo']) await hall.send('mark_present', { player, present: true });
  const leader = await hall.join('leader');
  const isAskedBy = async (...labels) => {
    for (const label of labels) {
      await press(leader, label);
      await expect(sheet(leader)).toContainText('Not ticked off yet: Kit and Lena.');
      await press(leader, 'Wait');
    }
  };
  await isAskedBy('Resume', 'Close the roll call');
  await hall.send('end_round');
  await isAskedBy('Skip the count', 'Reopen');
  await press(leader, 'Close the roll call', 'Go on');
  await expect.poll(async () => (await hall.get('view')).roll_call).toBeNull();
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
  await expect(leader.locator('.device', { hasText: 'Referee' })).toContainText('In touch');
});
