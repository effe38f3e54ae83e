// Settling a round through the pages: the pile, the count sheet, confirming, reopening, and what comes late.

import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './support/hall.js';
import { button, fill, hurry, press, saved, sheet, strip } from './support/hands.js';
import { look } from './support/look.js';

const DESK = { viewport: { width: 1280, height: 800 } };
const takes = (card) => ({ tagger: { team: 'red', card: 'marshall' }, tagged: { team: 'blue', card } });
const copies = (page, card) => sheet(page).getByRole('textbox', { name: card, exact: true });
const redCard = (page) => page.getByRole('region', { name: 'Red' });

async function running(hall, order) {
  await hall.newGame(order);
  await hall.send('start_round', { force: true });
}

test('the count starts from the pile, takes typed numbers, and keeps them through a stray tap', async ({ hall }) => {
  await running(hall);
  const [red, leader] = [await hall.join('red'), await hall.join('leader', { on: PHONE })];
  await press(red, 'Just count cards', 'Scout', 'Scout', 'Major', 'Undo');
  await expect(red.locator('.base > .pile')).toContainText('2 captured cards');
  await look(red, 'captain-pile');
  await hall.send('tag', takes('colonel'), 'referee');
  await press(red, 'General', 'Yes, end the round');
  await expect(strip(leader)).toContainText('Red captured the General');
  await expect(leader.locator('.hero .big')).toHaveText('Count for Red');
  await expect(redCard(leader)).toContainText('850 this round (estimate)');

  await press(leader, 'Count for Red');
  await expect(sheet(leader)).toContainText('Total: 3 cards');
  await expect(copies(leader, 'Colonel')).toHaveValue('0');
  await copies(leader, 'Scout').fill('9');
  await expect(sheet(leader)).toContainText('A deck has only 8');
  await expect(button(leader, 'Save the count')).toBeDisabled();
  await look(leader, 'leader-count');
  await copies(leader, 'Scout').fill('6');
  await leader.keyboard.press('Escape');
  await leader.reload();
  await press(leader, 'Count for Red');
  await expect(sheet(leader)).toContainText('Total: 7 cards');
  await copies(leader, 'Scout').fill('2');
  await press(leader, 'One more Colonel', 'Save the count', 'Count for Blue', 'Save the count');
  await expect(leader.locator('.hero .big')).toHaveText('Confirm round 1');
  await expect(redCard(leader)).toHaveText(/850 this round\s*(I checked|$)/);

  await hall.send('flag', { team: 'blue' }, 'referee');
  await expect
    .poll(() => hall.scores(), 'an untouched switch said nothing of the flag')
    .toEqual({ red: 850, blue: 750 });
});

test('where every card is worth the same, the count is one total', async ({ hall }) => {
  const rules = readFileSync(new URL('../../static/rulebooks/classic.toml', import.meta.url), 'utf8');
  await running(hall, { rulebook_toml: rules.replace(/^points = \d+/gm, 'points = 1') });
  await hall.send('end_round');
  const leader = await hall.join('leader');
  await press(leader, 'Count for Red');
  await expect(sheet(leader).getByRole('textbox')).toHaveCount(2);
  await copies(leader, 'Other card').fill('14');
  await press(leader, 'Save the count', 'Count for Blue', 'One more Flag', 'Save the count', 'Confirm round 1');
  await expect(sheet(leader)).toContainText('Red 14, Blue 1. The round goes to Blue, whatever the points.');
});

test('out of range, an official sees their own waiting count, which a reopening then sets aside', async ({ hall }) => {
  await running(hall);
  await hall.send('flag', { team: 'red' }, 'referee');
  const [leader, keeper] = [await hall.join('leader'), await hall.join('scorekeeper', { wifi: true })];
  keeper.wifi.drop();
  await press(redCard(keeper), 'Count');
  await press(keeper, 'One more Major', 'Save the count');
  await expect(redCard(keeper)).toContainText(/Counted, not sent yet\s*1 card and the flag, 950 points/);
  await press(leader, 'Reopen', 'Reopen');
  await saved(leader);
  keeper.wifi.restore();
  await saved(keeper);
  await expect(strip(keeper)).toContainText('Playing');
  expect(await hall.scores()).toEqual({ red: 0, blue: 0 });
});

test('a count sheet closes when the round is reopened, and starts afresh at the next whistle', async ({ hall }) => {
  await running(hall);
  await hall.send('end_round');
  const red = await hall.join('red');
  await press(red, 'Count the cards', 'One more Major');
  await hall.send('reopen_round');
  await expect(strip(red)).toContainText('Playing');
  await expect(sheet(red)).toBeHidden();
  await hall.send('end_round');
  await press(red, 'Count the cards');
  await expect(copies(red, 'Major')).toHaveValue('0');
});

test('a round’s trace that was opened out of range fills in once the desk is back', async ({ hall }) => {
  await running(hall);
  await hall.send('tag', takes('major'), 'referee');
  const keeper = await hall.join('scorekeeper', { wifi: true });
  keeper.wifi.drop();
  await expect(keeper.locator('.link').first()).toContainText('Offline');
  await press(keeper, 'Round 1');
  await expect(sheet(keeper).locator('.notice')).toBeVisible();
  keeper.wifi.restore();
  await expect(sheet(keeper)).toContainText('Red Marshall takes Blue Major');
  await expect(sheet(keeper).locator('.notice')).toBeHidden();
});

test('a tag that arrives while Confirm is open is shown first', async ({ hall }) => {
  await running(hall);
  await hall.send('end_round');
  const leader = await hall.join('leader');
  await press(leader, 'Skip the count');
  await expect(sheet(leader)).toContainText('Red ≈0, Blue ≈0');
  await hall.send('tag', takes('major'), 'referee');
  await expect(sheet(leader)).toContainText(/The score has just changed\s*Red ≈200, Blue ≈0/);
  const sent = leader.waitForRequest('**/commands');
  await press(leader, 'Confirm it as an estimate');
  expect((await sent).postDataJSON().expect).toEqual({ red: 200, blue: 0 });
  await saved(leader);
});

test('a General that is lost and undone puts Reopen under the leader’s thumb', async ({ hall }) => {
  await running(hall);
  await hall.deal({ Ava: 'general' });
  const [leader, red] = [await hall.join('leader'), await hall.join('red')];
  await press(red, 'Ava', 'The General was captured', 'Yes, captured');
  await saved(red);
  await expect(strip(red)).toContainText('Round over');
  await press(red, 'Undo', 'Yes, undo it');
  await expect(leader.locator('.hero .big')).toHaveText('Reopen the round');
  await press(leader, 'Reopen', 'Reopen');
  await expect(strip(red)).toContainText('Playing');
});

test('the desk tells a captain that their count was turned down, and counts late reports once', async ({ hall }) => {
  await running(hall);
  await hall.send('tag', takes('major'), 'referee');
  await hall.send('end_round');
  const [keeper, red] = [await hall.join('scorekeeper', { on: DESK, wifi: true }), await hall.join('red')];
  await hall.send('count', { team: 'red', cards: { marshall: 2, spy: 2, major: 1 }, flag: true }, 'red');
  await expect(button(keeper, /^Accept$/)).toHaveCount(1);
  await hall.send('count', { team: 'blue', cards: {} }, 'blue');
  await expect(button(keeper, /^Accept$/)).toHaveCount(2);
  await look(keeper, 'desk-counts');
  await press(keeper, 'Keep the score');
  await expect(red.locator('.hint')).toContainText('Your count was not accepted');
  await press(redCard(keeper), 'Count');
  await expect(copies(keeper, 'Marshall')).toHaveValue('0');
  await press(keeper, 'Close');

  await hall.send('confirm_round');
  await expect(hall.send('tag', { ...takes('colonel'), round: 1 }, 'referee')).rejects.toThrow(
    'already been confirmed',
  );
  await expect(keeper.locator('.doubt')).toContainText(/Referee tapped this.*takes Blue Colonel.*\+250 to Red/s);
  await look(keeper, 'desk-late');
  keeper.wifi.swallowAnswers();
  const adjust = await button(keeper, 'Count them').elementHandle();
  await adjust.evaluate((pressed) => [pressed.click(), pressed.click()]);
  keeper.wifi.restore();
  await saved(keeper);
  await expect(keeper.locator('.link').first()).toHaveText('Connected');
  expect(await hall.scores()).toEqual({ red: 450, blue: 0 });

  await press(redCard(keeper), 'Adjust');
  await keeper.getByLabel('Take points away').click();
  await fill(keeper, { Points: 50, Reason: 'Out of bounds' });
  await press(keeper, 'Adjust the score', 'Round 1');
  await expect(sheet(keeper)).toContainText(/1 × Colonel.*Red Marshall takes Blue Colonel/s);
  await expect.poll(async () => (await hall.get('view')).table[0].points.red).toBe(400);
});

test('while scores are hidden, the leader’s page does not give a count away', async ({ hall }) => {
  await running(hall);
  await hall.send('hide_scores', { hidden: true });
  await hall.send('end_round');
  await hall.send('count', { team: 'red', cards: { marshall: 2, scout: 1 } }, 'red');
  const leader = await hall.join('leader', { on: PHONE });
  await expect(leader.locator('.hero .big')).toHaveText('Accept the count from Red');
  await press(leader, 'Accept the count from Red');
  await saved(leader);
  await expect(leader.locator('.latest p')).toHaveText(/^Saved\s*Count for Red$/);
  expect(await hall.scores()).toEqual({ red: 650, blue: 0 });
});

test('a captain whose opponents go by the pile is told that handed-in cards are the only live score', async ({
  hall,
}) => {
  await running(hall);
  const [red, blue] = [await hall.join('red'), await hall.join('blue')];
  await press(blue, 'Just count cards');
  await expect(red.locator('.hint')).toContainText('Only these count in the score so far');
  await look(red, 'captain-only-pile');
});

test('a wrong flag is moved once by a double tap, and one Undo moves it back, also after a reload', async ({
  hall,
}) => {
  await hall.newGame();
  await hall.send('start_round', { force: true });
  await hall.send('flag', { team: 'blue' });
  await hall.send('count', { team: 'red', cards: { major: 1 } });
  await hall.send('count', { team: 'blue', cards: { scout: 1 } });
  await hall.send('finish');
  const leader = await hall.join('leader', { on: PHONE });
  const result = leader.locator('.hero .result');
  await expect(result).toHaveText('Blue wins');

  await press(leader, 'Count a round again');
  await look(leader, 'recount-choices');
  await hurry(leader);
  await button(leader, 'The flag went to the wrong team').dblclick();
  await saved(leader);
  await expect(result).toHaveText('Red wins');
  await expect(sheet(leader)).toBeHidden();
  expect(await hall.scores()).toEqual({ red: 950, blue: 50 });

  await leader.reload();
  await press(leader.locator('.latest'), 'Undo');
  await expect(result).toHaveText('Blue wins');
  await expect.poll(() => hall.scores()).toEqual({ red: 200, blue: 800 });
});
