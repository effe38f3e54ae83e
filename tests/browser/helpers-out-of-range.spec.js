// Rounds that the captains and the referee play with no connection.

import { expect, PHONE, test } from './support/hall.js';
import { button, deal, hear, press, saved, secondsOn, sheet, strip, swap, tag } from './support/hands.js';
import { checkLayout, look, withLargeText } from './support/look.js';

const link = (page) => page.locator('.link').first();
const YEAR = 365 * 24 * 3_600_000;
const withWrongDate = (by) => (page) =>
  page.addInitScript((by) => {
    const now = Date.now;
    Date.now = () => now() + by;
  }, by);

test('both captains and a referee are out of range for a whole round, and the score is the true one', async ({
  hall,
}) => {
  await hall.newGame();
  const leader = await hall.join('leader');
  const red = await hall.join('red', { wifi: true, before: withWrongDate(-9 * YEAR) });
  const blue = await hall.join('blue', { wifi: true, before: withWrongDate(2 * YEAR) });
  const referee = await hall.join('referee', { wifi: true });
  const phones = [red, blue, referee];
  red.wifi.drop();
  blue.wifi.stall();
  referee.wifi.drop();
  for (const phone of phones) await expect(link(phone)).toContainText('Offline');

  const hands = {
    red: { Ava: 'General', Ben: 'Marshall', Cleo: 'Scout', Dev: 'Scout', Ella: 'Major', Finn: 'Bomb' },
    blue: { Gus: 'General', Hana: 'Colonel', Ivo: 'Scout', Jo: 'Captain', Kit: 'Lieutenant', Lena: 'Spy' },
  };
  const captains = { red, blue };
  const teamOf = (player) => (player in hands.red ? 'red' : 'blue');
  for (const team of ['red', 'blue']) {
    await deal(captains[team], team === 'red' ? 'Ben' : 'Hana', 'Spy');
    for (const [player, card] of Object.entries(hands[team])) await deal(captains[team], player, card);
    await press(captains[team], 'I’ve checked our flag');
  }
  await press(leader, 'Start round 1', 'Start anyway');
  for (const phone of phones) {
    await press(phone, 'I heard the whistle');
    await expect(strip(phone)).toContainText('Probably playing');
  }

  // Tagger, tagged, whether the referee saw it, and each loser's next card (none: still out at the whistle).
  const POINTS = {
    Marshall: 300,
    Spy: 250,
    Colonel: 250,
    Major: 200,
    Captain: 150,
    Lieutenant: 100,
    'Bomb Squad': 100,
    Scout: 50,
    Bomb: 50,
  };
  const duels = [
    ['Ben', 'Hana', true, { Hana: 'Major' }],
    ['Jo', 'Cleo', true, { Cleo: 'Captain' }],
    ['Dev', 'Ivo', true, { Dev: 'Lieutenant', Ivo: 'Scout' }],
    ['Kit', 'Finn', false, { Kit: 'Bomb Squad' }],
    ['Kit', 'Finn', true, { Finn: 'Colonel' }],
    ['Lena', 'Ella', true, { Ella: 'Scout' }],
    ['Cleo', 'Jo', true, { Cleo: 'Scout', Jo: 'Lieutenant' }],
    ['Finn', 'Lena', true, { Finn: 'Major', Lena: 'Captain' }],
    ['Hana', 'Dev', false, { Dev: 'Bomb' }],
    ['Ivo', 'Dev', true, { Ivo: 'Marshall' }],
    ['Ben', 'Ivo', true, { Ben: 'Spy', Ivo: 'Scout' }],
    ['Ella', 'Lena', true, { Ella: 'Captain' }],
    ['Finn', 'Hana', true, { Finn: 'Lieutenant', Hana: 'Colonel' }],
    ['Ben', 'Jo', false, { Jo: 'Scout' }],
    ['Cleo', 'Jo', true, { Cleo: 'Marshall', Jo: 'Bomb' }],
    ['Cleo', 'Kit', true, { Kit: null }],
    ['Hana', 'Finn', false, { Finn: null }],
  ];
  const truth = { red: 0, blue: 0 };
  for (const [tagger, tagged, seen, losers] of duels) {
    const side = (player) => `${teamOf(player) === 'red' ? 'Red' : 'Blue'} ${hands[teamOf(player)][player]}`;
    if (seen) await tag(referee, side(tagger), side(tagged));
    for (const [player, card] of Object.entries(losers)) {
      const team = teamOf(player);
      truth[team === 'red' ? 'blue' : 'red'] += POINTS[hands[team][player]];
      hands[team][player] = card;
      if (card) await deal(captains[team], player, card);
    }
  }
  await swap(red, 'Ella', 'Major');
  await swap(red, 'Dev', 'Colonel');
  await swap(blue, 'Lena', 'Major');
  await swap(blue, 'Ivo', 'Lieutenant');
  await deal(red, 'Ben', 'Scout');
  await press(red, 'Undo');
  await expect(button(red, 'Ben')).toContainText('Spy');
  await press(red, 'More');
  await expect(red.locator('.pool li', { hasText: 'Scout' })).toContainText('4');
  await press(red, 'Close');
  await press(referee, 'Blue took the flag', 'Yes', 'Undo');
  await press(blue, 'More', 'Add a latecomer');
  await blue.getByLabel('Name', { exact: true }).fill('Mia');
  await press(blue, 'Add to the team');
  await deal(blue, 'Mia', 'Major');
  await press(blue, 'Mia', 'Lost it, no new card');
  truth.red += 200;
  await look(red, 'captain-away');

  await press(leader, 'End the round', 'End the round');
  for (const captain of [red, blue]) await hear(captain, 'I heard the last whistle');
  await press(red, 'Finn', 'Came in without a card');
  await press(blue, 'Kit', 'Came in without a card');
  await expect(button(leader, 'Waiting to hear')).toContainText('Red captain, Blue captain and Referee');
  await press(leader, 'Skip the count');
  await expect(sheet(leader).getByText('has not been heard from since the whistle')).toHaveCount(3);
  await press(leader, 'Not yet');
  const waiting = await Promise.all(
    phones.map(async (phone) => Number(/(\d+) waiting/.exec(await link(phone).locator('small').textContent())[1])),
  );
  expect(waiting.reduce((sum, count) => sum + count)).toBeGreaterThanOrEqual(60);
  expect(await hall.scores()).toEqual({ red: 0, blue: 0 });

  for (const phone of [referee, blue, red]) {
    phone.wifi.restore();
    await expect(link(phone)).toHaveText('Connected');
    await expect(phone.locator('.refusal')).toBeHidden();
  }
  expect(truth).toEqual({ red: 1800, blue: 1550 });
  expect(await hall.scores()).toEqual(truth);
  await press(leader, 'Skip the count');
  await expect(sheet(leader)).not.toContainText('captain (');
});

test('a round with every phone out of range has the true score and clock, in any order of delivery', async ({
  hall,
}) => {
  // The copies are made first, because no whistle counts from before its round's set-up.
  const games = [];
  for (let copy = 0; copy < 3; copy++) {
    await hall.newGame();
    await hall.send('plan_round', { length_ms: 308_000, late_cards: ['atom-bomb'] });
    await hall.deal({ Ava: 'general', Ben: 'major', Cleo: 'scout', Gus: 'general', Hana: 'colonel', Ivo: 'captain' });
    games.push(hall.game);
  }
  const phones = {};
  for (const role of ['leader', 'red', 'blue', 'referee'])
    phones[role] = await hall.join(role, { on: PHONE, wifi: true });
  const { leader, red, blue, referee } = phones;
  for (const phone of Object.values(phones)) phone.wifi.drop();
  for (const phone of Object.values(phones)) await expect(link(phone)).toContainText('Offline');

  await press(leader, 'Start round 1', 'Start anyway', 'Pause');
  await expect(button(leader, 'Resume')).toBeVisible();
  for (const phone of [red, blue, referee]) await press(phone, 'I heard the whistle');
  // Long enough that a clock which ignored the pause would be plainly wrong.
  await leader.waitForTimeout(5000);
  await press(leader, 'Resume');
  await expect(strip(leader)).toContainText(/three times.*Atom Bomb/i);
  await tag(referee, 'Blue Colonel', 'Red Major');
  await deal(red, 'Ben', 'Captain');
  await expect(strip(red)).toHaveText('Atom Bomb probably in play');
  await deal(red, 'Cleo', 'Atom Bomb');
  await tag(referee, 'Red Atom Bomb', 'Blue Colonel');
  await deal(blue, 'Hana', 'Scout');
  await deal(blue, 'Ivo', 'Scout');
  await press(leader, 'End the round', 'End the round');
  await expect(strip(leader)).toContainText('The leader ended the round');
  const left = await secondsOn(leader);
  expect(await hall.get('view')).toMatchObject({ phase: 'setup', reports: { length: 6 } });

  const outboxes = {};
  for (const [role, phone] of Object.entries(phones))
    outboxes[role] = await phone.evaluate(() =>
      Object.entries(localStorage).filter(([key]) => key.includes(':outbox:')),
    );
  const delivered = async (phone) => {
    await expect(link(phone)).toHaveText('Connected');
    await expect(phone.locator('.refusal')).toBeHidden();
  };
  const expectTheTruth = async () => {
    const view = await hall.get('view');
    expect(view).toMatchObject({ phase: 'counting', ended_by: 'leader', unlocked: ['atom-bomb'] });
    // Red took a Colonel and a Captain. Blue took a Major and a Scout.
    expect(await hall.scores()).toEqual({ red: 400, blue: 250 });
    expect(Math.abs(view.clock.remaining_ms / 1000 - left)).toBeLessThan(2);
  };

  for (const phone of [red, referee, blue, leader]) {
    phone.wifi.restore();
    await delivered(phone);
    if (phone === referee) await expect(strip(red)).toHaveText('Atom Bomb probably in play');
  }
  await expectTheTruth();
  await expect(strip(red)).toContainText('The leader ended the round');
  for (const phone of Object.values(phones)) await phone.close();

  const played = games.pop();
  for (const order of [
    ['leader', 'blue', 'red', 'referee'],
    ['referee', 'blue', 'leader', 'red'],
  ]) {
    hall.game = games.pop();
    for (const role of order) {
      const items = outboxes[role].map(([key, text]) => [key.replace(played.id, hall.game.id), text]);
      const before = (page) =>
        page.addInitScript((items) => items.forEach((item) => localStorage.setItem(...item)), items);
      const phone = await hall.join(role, { on: PHONE, before });
      await delivered(phone);
      await phone.close();
    }
    await expectTheTruth();
  }
});

test('a captain who leaves range during “Everyone in” plays on, and into the next round', async ({ hall }) => {
  await hall.newGame();
  await hall.send('plan_round', { late_cards: ['atom-bomb'] });
  const red = await hall.join('red', { wifi: true });
  const inspect = async (name) => {
    await look(red, `away-${name}`, { schemes: ['dark'], axe: false });
    await withLargeText(red, () => checkLayout(red, name));
  };
  await deal(red, 'Ava', 'General');
  await saved(red);
  await hall.send('start_round', { force: true });
  await hall.send('call_in');
  await expect(strip(red)).toHaveText('Everyone come in now');
  red.wifi.drop();

  await hear(red, 'Play goes on');
  await expect(strip(red)).toContainText('Atom Bomb in about');
  await press(red, 'Undo');
  await expect(sheet(red)).toContainText(/before the round started.*takes the General out of play/s);
  await inspect('undo');
  await press(red, 'Keep it', 'I heard a whistle');
  await inspect('which');
  await press(red, 'I heard the last whistle');
  await expect(strip(red)).toHaveText('The round is probably over');
  await press(red, 'Offline');
  await inspect('list');
  await press(red, 'Take back', 'I heard a whistle', 'I heard three whistles');
  await expect(strip(red)).toHaveText('Atom Bomb probably in play');
  await inspect('released');
  await hear(red, 'I heard the last whistle');
  await press(red, 'Go on to round 2');
  await inspect('next');
  await press(red, 'Go on to round 2');
  await expect(strip(red)).toHaveText('Round 2 of 4 · Probably getting ready');
  await deal(red, 'Ben', 'General');
  await inspect('set-up');

  // The server keeps the deal until the leader has opened its round.
  await hall.send('end_round');
  red.wifi.restore();
  await saved(red);
  await hall.send('confirm_round');
  expect((await hall.get('view')).teams.red.players.slice(0, 2).map(({ card }) => card)).toEqual([null, 'general']);
});

test('a second tap on “I heard the whistle” does not end the round', async ({ hall }) => {
  await hall.newGame();
  const red = await hall.join('red', { wifi: true, before: (page) => page.clock.install() });
  red.wifi.drop();
  await expect(link(red)).toContainText('Offline');
  await red.clock.pauseAt((await red.evaluate(() => Date.now())) + 60_000);
  for (const label of ['I heard the whistle', 'I heard a whistle']) await button(red, label).press('Enter');
  await red.clock.runFor(200);
  await expect(sheet(red)).toContainText('Which whistle was it?');
  await expect(strip(red)).toContainText('Probably playing');
});

test('a scheduled start and a late bomb reach a phone that is out of range', async ({ hall }) => {
  await hall.newGame();
  await hall.send('plan_round', { length_ms: 302_000, late_cards: ['atom-bomb'] });
  const red = await hall.join('red', { wifi: true });
  await hall.send('start_round', { in_ms: 4000, force: true });
  await expect(strip(red)).toContainText('About to start');
  red.wifi.drop();
  await expect(strip(red)).toContainText('Atom Bomb probably in play');
  await red.waitForTimeout(300);
  await deal(red, 'Ava', 'Atom Bomb');
  red.wifi.restore();
  await saved(red);
  expect((await hall.get('view')).teams.red.players[0].card).toBe('atom-bomb');
});
