// The captain's base: by name, by the pile, the opening deal, and the head count.

import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './support/hall.js';
import { button, deal, goTo, hurry, press, saved, sheet } from './support/hands.js';
import { checkLayout, look, setTextSize, withLargeText } from './support/look.js';

const SMALL = { width: 320, height: 568 };
const CROWD = [
  ...['Christopher Anderson', 'Christopher Andrews', 'Maximiliana Oyelaran', 'Noah Williams', 'Mohammed Ali'],
  ...'Ava Ben Cleo Dev Ella Finn Grace Harriet Isabella Jack Kwame Liam Olivia Priya Quinn Rosa Sam Tom Zoe'.split(' '),
];
const RULES = readFileSync(new URL('../../static/rulebooks/human-stratego.toml', import.meta.url), 'utf8');

const withRed = (names) => ({
  red: names.map((name) => name.replace(' ', '_')),
  respelt: (id) => id.replace('_', ' '),
});
const redTeam = async (hall) => (await hall.get('view')).teams.red;
const cardOf = async (hall, name) => (await redTeam(hall)).players.find(({ id }) => id === name).card;
const tracked = (hall) => expect.poll(async () => (await redTeam(hall)).stopped_tracking === null);
const overflow = (page) => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
const cutOff = (page) =>
  page
    .locator('.player, .player b, .hint, .base > * > button, .pile .tile')
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 3)
        .map((box) => box.textContent.trim()),
    );

/** Checks a screen at its own size, and that nothing is cut off on a small phone with large text. */
async function inspect(page, name, { axe = false } = {}) {
  await look(page, `base-${name}`, { axe });
  await withLargeText(page, async () => {
    await checkLayout(page, name);
    expect.soft(await cutOff(page), name).toEqual([]);
  });
}

test('24 players are dealt by rank, with the General and Spies picked, and then fit one screen', async ({ hall }) => {
  await hall.newGame(withRed(CROWD));
  const red = await hall.join('red');
  await press(red, 'Pick General and Spy', 'Tom');
  await expect(red.locator('.hint')).toContainText('Who gets the Spy?');
  await expect(button(red, 'Tom')).toBeDisabled();
  await inspect(red, 'picking');
  await press(red, 'Rosa');
  await expect(red.locator('.hint')).toContainText('There is another Spy.');
  await press(red, 'Ben', 'Deal to everyone');
  await saved(red);
  expect(await Promise.all(['Tom', 'Rosa', 'Ben'].map((name) => cardOf(hall, name)))).toEqual([
    'general',
    'spy',
    'spy',
  ]);
  const deck = [...RULES.matchAll(/^name = "(.*)"/gm)].map(([, name]) => name);
  const ranks = (await red.locator('.player small').allTextContents()).map((name) => deck.indexOf(name));
  expect(ranks).toEqual([...ranks].sort((a, b) => a - b));
  await inspect(red, 'dealt', { axe: true });
  expect(await overflow(red)).toBe(0);

  await press(red, 'Move the General', 'Rosa');
  await expect(red.locator('.player').first()).toHaveText(/Rosa\s*General/);
  await expect.poll(() => cardOf(hall, 'Tom')).toBe('spy');

  await hall.send('start_round', { force: true });
  await expect(red.locator('.player b').first()).toHaveText('Ava');
  await expect(red.locator('.player b', { hasText: 'Christopher' })).toHaveText(CROWD.slice(0, 2));
  await expect(button(red, 'Deal to everyone')).toBeHidden();
  await expect(red.locator('.due:visible')).toHaveCount(0);
  await press(red, 'Christopher Andrews');
  await inspect(red, 'hand');
  await press(red, /^Scout,/);
  await expect(red.locator('.latest')).toContainText('Scout for Christopher Andrews');
  await inspect(red, 'by-name');
  expect(await overflow(red)).toBe(0);
  await press(red, 'More');
  await inspect(red, 'more', { axe: true });
});

test('with no roster the pile never scrolls, and a claimed flag sends for the leader', async ({ hall }) => {
  await hall.newGame({ red: [] });
  await hall.send('plan_round', { late_cards: ['atom-bomb', 'hydrogen-bomb'] });
  await hall.send('start_round', { force: true });
  const red = await hall.join('red', { on: { ...PHONE, viewport: SMALL }, wifi: true, staysOnJob: true });
  await press(red, 'Just count cards');
  await expect(red.locator('.pile .tile')).toHaveCount(12);
  await press(red, 'Scout', 'Our General was captured');
  await expect(sheet(red)).toContainText('Tell the leader');
  await press(red, 'OK', 'We have taken a flag');
  await expect(red.locator('.hint')).toHaveText('If no whistle comes, send a child to tell the leader about the flag.');
  await saved(red);
  expect(await redTeam(hall)).toMatchObject({ claims_flag: true, pile: { scout: 1 }, stopped_tracking: null });
  await hall.send('add_players', { players: [{ id: 'Mia', name: 'Mia', team: 'red' }] });
  await tracked(hall).toBe(false);
  red.wifi.drop();
  await expect(red.locator('.prompt button')).toBeVisible();
  await inspect(red, 'pile', { axe: true });
  for (const size of ['', '125%']) {
    await setTextSize(red, size);
    expect(await overflow(red)).toBe(0);
  }
});

test('a captain’s count starts with the flag that they claimed, and then takes the place of the pile', async ({
  hall,
}) => {
  await hall.newGame({ red: [] });
  await hall.send('start_round', { force: true });
  const red = await hall.join('red', { staysOnJob: true });
  await press(red, 'Just count cards', 'Marshall', 'Scout', 'We have taken a flag', 'More');
  await expect(sheet(red).locator('.outcome .card')).toHaveText(['Red≈350', 'Blue≈0']);
  await look(red, 'base-more-score');
  await press(red, 'Undo an earlier tap');
  await press(sheet(red).locator('li', { hasText: 'Marshall' }), 'Undo');
  await expect(sheet(red).locator('[data-undone=true]')).toContainText('Marshall');
  await look(red, 'base-undone');
  await press(red, 'Close');
  await hall.get('view');
  await hall.send('end_round');
  await press(red, 'Count the cards you took', 'Send the count');
  await expect(red.locator('.base > .pile')).toBeHidden();
  expect((await hall.get('view')).counts.red.proposed).toMatchObject({ cards: { scout: 1 }, flag_points: 750 });

  await hall.send('count', { team: 'red', cards: { scout: 1 }, flag: true });
  await hall.send('confirm_round');
  await expect(red.locator('.outcome:visible')).toContainText(/The score so far.*800/s);
  await look(red, 'base-between-rounds');
});

test('the pile is remembered and stops the tracking each round, but a handed-in card does not', async ({ hall }) => {
  await hall.newGame();
  await hall.deal({ Ava: 'general', Ben: 'major' });
  await hall.send('start_round', { force: true });
  const [red, leader] = [await hall.join('red'), await hall.join('leader', { on: PHONE })];
  await press(red, 'Add a captured card');
  await inspect(red, 'hand-in');
  await press(red, 'Major');
  await goTo(leader, 'Jobs');
  await press(leader, 'Red', 'Just count cards', 'Scout');
  await look(leader, 'base-standing-in', { axe: false });
  await Promise.all([saved(red), saved(leader)]);
  expect(await redTeam(hall)).toMatchObject({ pile: { major: 1, scout: 1 }, stopped_tracking: null });

  for (const back of ['Track each player', 'Undo']) {
    await press(red, 'Just count cards');
    await tracked(hall).toBe(false);
    await press(red, back);
    await tracked(hall).toBe(true);
    await expect(button(red, 'Ben')).toContainText('Major');
  }
  await press(red, 'Just count cards');
  await tracked(hall).toBe(false);
  await red.reload();
  await press(red, 'Our General was captured', 'Yes, captured');
  await expect(red.locator('.hint')).toHaveText('Tell the leader: your General is captured.');
  await expect.poll(async () => (await hall.scores()).blue).toBe(500);
  await hall.send('confirm_round', { force: true });
  await expect(red.locator('.hint')).toHaveText('Give each child any one card. Somebody must carry the General.');
  await tracked(hall).toBe(false);
  await press(red, 'Track each player');
  await tracked(hall).toBe(true);
});

test('with a bag the captain taps the drawn card, and Undo asks before it reaches far', async ({ hall }) => {
  await hall.newGame({ rulebook_toml: `dealing = "random"\n${RULES}` });
  await hall.deal({ Dev: 'major' });
  const red = await hall.join('red');
  await expect(red.locator('.jobs:visible button')).toHaveText(['I’ve checked our flag']);
  await deal(red, 'Ava', 'General');
  await deal(red, 'Ben', 'Scout');
  await deal(red, 'Cleo', 'Scout');
  await saved(red);
  await hall.send('start_round', { force: true });
  await expect(button(red, 'We have taken a flag')).toBeVisible();

  await press(red, 'Dev');
  await expect(sheet(red)).toContainText('Tap the card that they drew.');
  await expect(button(red, 'Undo')).toBeHidden();
  await press(red, 'Close', 'Ava', 'Undo');
  await expect(sheet(red)).toContainText('Take the General out of play?');
  await press(red, 'Cancel', 'Close');
  await deal(red, 'Ben', 'Spy');
  await press(red, 'Ben', 'Undo');
  await expect(button(red, 'Ben')).toContainText('Scout');
  await press(red, 'Cleo', 'Undo');
  await expect(sheet(red)).toContainText('from before the whistle?');
  await press(red, 'Yes, undo it');
  await expect.poll(() => cardOf(hall, 'Cleo')).toBe(null);
  expect(await cardOf(hall, 'Ava')).toBe('general');
});

test('with no cards, the page draws the rank', async ({ hall }) => {
  await hall.newGame({ rulebook_toml: `dealing = "random"\n${RULES}` });
  await hall.send('set_options', { cardless: true });
  const red = await hall.join('red');
  await expect(button(red, 'Just count cards')).toBeHidden();
  await press(red, 'Ava', 'Draw a rank');
  await expect(sheet(red).locator('.rank')).toBeVisible();
  await expect.poll(() => cardOf(hall, 'Ava')).not.toBe(null);
});

test('a head count is calm and takes one tap, and the last one leaves the result in view', async ({ hall }) => {
  await hall.newGame({
    ...withRed(CROWD.slice(0, 22)),
    rulebook_toml: RULES.replace('rounds = 4', 'rounds = 1').replace(/^unlock.*/gm, ''),
  });
  await hall.send('start_round', { force: true });
  const red = await hall.join('red');
  await press(red, 'Just count cards');
  await hall.send('call_in');
  await press(red, 'Ava');
  await expect(red.locator('.ways h2')).toHaveText('Roll call: 1 of 22 are in');
  await expect(button(red, 'Tick all 22')).toBeHidden();
  await inspect(red, 'alarm', { axe: true });

  await hall.send('end_call');
  await hall.send('end_round');
  await hall.send('call_in');
  await expect(button(red, 'Count the cards')).toBeVisible();
  await press(red, 'Tick all 22');
  await expect(red.locator('.ways h2')).toHaveText('Head count: 22 of 22');

  await hall.send('confirm_round', { force: true });
  await hall.send('call_in');
  await expect(red.locator('.ways h2')).toHaveText('Head count: 0 of 22');
  await expect(red.locator('.outcome:visible h2')).toBeInViewport();
  await inspect(red, 'head-count', { axe: true });
});

test('a finger deals as it lifts, once, and a scroll or a double tap deals nothing more', async ({ hall }) => {
  await hall.newGame();
  const red = await hall.join('red');
  const session = await red.context().newCDPSession(red);
  const touch = async (target, ...drags) => {
    const { x, y, width, height } = await target.boundingBox();
    const at = (drag) => [{ x: x + width / 2, y: y + height / 2 - drag }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    for (const drag of drags)
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(drag) });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const tile = (name) => red.locator('.players button', { hasText: name });

  await touch(tile('Ben'), 30, 60);
  await touch(tile('Ava'));
  await expect(red.locator('dialog:modal h2')).toHaveText('Ava');
  await touch(button(red, /^Scout,/));
  await expect(red.locator('.latest')).toContainText('Scout for Ava');
  await expect(red.getByRole('dialog')).toHaveCount(0);
  await expect(red.locator('dialog[data-instant]')).not.toBeInViewport();

  await press(red, 'Just count cards');
  await hall.send('start_round', { force: true });
  await hall.shownOn(red);
  const { x, y } = await button(red, /Spy/).boundingBox();
  await hurry(red);
  await red.touchscreen.tap(x + 20, y + 20);
  await red.touchscreen.tap(x + 20, y + 20);
  await expect(red.locator('.latest')).toContainText(/Saved.*Spy/);
  expect((await hall.get('view', 'red')).teams.red.pile).toEqual({ spy: 1 });
});

test('the sheet for a returning child asks for the new card, and its tiles have the paper cards’ numbers', async ({
  hall,
}) => {
  await hall.newGame();
  await hall.deal({ Ava: 'major' });
  await hall.send('start_round', { force: true });
  const red = await hall.join('red', { on: { ...PHONE, viewport: { width: 320, height: 568 } } });
  await press(red, 'Ava');
  await expect(sheet(red)).toContainText('Had the Major. Now choose the new card.');
  await expect(button(red, 'Colonel,').locator('.strength')).toHaveText('250');
  await expect(button(red, 'Bomb,').locator('.strength')).toHaveText('');
  await look(red, 'base-new-card');
});
