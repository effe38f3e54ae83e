// The leader's Round and Teams tabs, when the evening does not go to plan.

import { expect, PHONE, test } from './support/hall.js';
import { button, fill, goTo, press, saved, sheet, strip } from './support/hands.js';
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
  await press(leader, 'Stop and call everyone back');
  for (const page of pages) await expect(page.getByText('Everyone come in')).toBeVisible();
  expect((await hall.get('view')).phase).toBe('paused');
  await press(leader, 'Gus', 'Hana');
  await press(red, 'Ava');
  await expect(board.locator('.caption')).toHaveText('3 of 12 are in');
  await press(leader, 'Resume');
  await expect(sheet(leader)).toContainText('Ben');
  await press(leader, 'Close the roll call anyway');
  await expect(strip(red)).toContainText('Playing');
});

test('a late evening gets one short last round, with a bomb and a cheaper flag', async ({ hall }) => {
  const [leader, referee] = [await hall.join('leader'), await hall.join('referee')];
  await press(leader, 'Change this round');
  await fill(leader, { 'Points for the flag': 300 });
  await leader.getByRole('spinbutton', { name: 'Minutes', exact: true }).fill('6');
  await leader.getByLabel('Atom Bomb').click();
  await leader.getByLabel('This is the last round').click();
  await press(leader, 'Save', 'Start round 1', 'Start anyway');
  // The bomb keeps its share of the round, which is now the last two minutes.
  await expect(strip(referee)).toContainText(/Round 1 of 1 · Atom Bomb in (4:00|3:5)/);
  await hall.send('set_clock', { remaining_ms: 175_000 });
  await hall.shownOn(leader);
  await press(leader, 'Change the clock', '−1 min');
  await expect(sheet(leader)).toContainText('This brings the Atom Bomb into play');
  await press(leader, 'Cancel');
  expect((await hall.get('view')).unlocked).toEqual([]);
  await press(referee, 'Blue took the flag', 'Yes');
  await press(leader, 'Skip the count', /keep the winner secret until the finale/);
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
  await press(leader, 'Confirm round 1', 'Show the result of round 1');
  expect(await hall.scores()).toEqual({ red: 400, blue: 0 });

  const offer = leader.getByRole('link', { name: 'Open the scoreboard' });
  await expect(offer).toBeVisible();
  await look(leader, 'leader-no-scoreboard');
  const [board] = await Promise.all([leader.context().waitForEvent('page'), offer.click()]);
  await expect(board.getByText('The leader ended the round').filter({ visible: true })).toBeVisible();
  await expect(offer).toBeHidden();
});

test('a wrong flag is undone and the round reopened, and a disputed one is settled on the count sheet', async ({
  hall,
}) => {
  await start(hall);
  const [leader, keeper] = [await hall.join('leader'), await hall.join('scorekeeper')];
  await hall.send('flag', { team: 'blue' }, 'referee');
  await press(leader, 'Reopen', 'Reopen');
  await expect(strip(keeper)).toContainText('Playing');
  expect(await hall.scores()).toEqual({ red: 0, blue: 0 });

  await press(keeper, 'Do a helper’s job', 'Referee', 'Red took the flag', 'Yes');
  await expect(strip(keeper)).toContainText('Red took the flag');
  await press(keeper, 'Blue took the flag', 'Yes', 'Score');
  await expect(keeper.locator('.doubt')).toContainText('Both teams claim a flag');
  await press(keeper, 'Only Blue took it');
  await expect.poll(() => hall.scores()).toEqual({ red: 0, blue: 750 });
  await press(leader, 'Count for Blue');
  await leader.getByRole('switch', { name: 'Took the flag' }).click();
  await press(leader, 'One more General', 'Save the count');
  await expect.poll(() => hall.scores()).toEqual({ red: 0, blue: 500 });
});

test('the sheets for a round’s plan and its clock close when their time has passed', async ({ hall }) => {
  const leader = await hall.join('leader');
  await press(leader, 'Change this round');
  await expect(sheet(leader)).toBeVisible();
  await start(hall);
  await expect(sheet(leader)).toBeHidden();
  await press(leader, 'Change the clock');
  await expect(sheet(leader)).toBeVisible();
  await hall.send('flag', { team: 'red' });
  await expect(sheet(leader)).toBeHidden();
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
  await press(leader, 'Close the roll call', 'Close the roll call anyway');
  await expect.poll(async () => (await hall.get('view')).roll_call).toBeNull();
});

test('a roll call is in alphabetical order, and asks before it closes with nobody ticked', async ({ hall }) => {
  await hall.newGame({ red: ['Zoe', 'Ava', 'Mo'], blue: ['Gus'] });
  await hall.send('call_in');
  const leader = await hall.join('leader', { on: PHONE });
  await expect(leader.locator('.roll-call .row')).toHaveText(['Ava', 'Mo', 'Zoe', 'Gus']);
  await look(leader, 'roll-call');
  await press(leader, 'Close the roll call');
  await expect(sheet(leader)).toContainText('Nobody has been ticked off.');
  await press(leader, 'Wait', 'Tick all 3', 'Gus', 'Close the roll call');
  await expect.poll(async () => (await hall.get('view')).roll_call).toBeNull();
});

test('a team captain who is unticked is a captain again when ticked, also after a reload', async ({ hall }) => {
  await hall.newGame();
  await hall.send('update_players', { players: [{ id: 'Ava', status: 'captain' }] });
  const status = async () => (await hall.get('view')).teams.red.players[0].status;
  const leader = await hall.join('leader');
  for (const expected of ['gone_home', 'captain']) {
    await leader.reload();
    await goTo(leader, 'Teams');
    await press(leader, 'Tick who came');
    await leader.getByRole('checkbox', { name: 'Ava' }).click();
    await expect.poll(status).toBe(expected);
  }
});

test('changes to the rules are thrown away only after a question', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader');
  await goTo(leader, 'Rules form');
  const rounds = leader.getByRole('textbox', { name: 'Rounds' });
  await rounds.fill('3');
  await press(leader, 'Discard changes', 'Cancel');
  await expect(rounds).toHaveValue('3');
  await press(leader, 'Discard changes', 'Discard my changes');
  await expect(rounds).toHaveValue('4');
});
