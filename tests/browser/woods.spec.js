// Phones behind a network that drops, stalls and swallows answers, and a server that dies.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, PHONE, test } from './support/hall.js';
import { button, deal, goTo, hear, press, saved, sheet, skipCount, strip, swap, tag, tap } from './support/hands.js';
import { checkLayout, look, withLargeText } from './support/look.js';
import { stockOutbox } from './support/outbox.js';

const STORED = new URL('../stored/', import.meta.url);
const link = (page) => page.locator('.link').first();
const YEAR = 365 * 24 * 3_600_000;
const withWrongDate = (by) => (page) =>
  page.addInitScript((by) => {
    const now = Date.now;
    Date.now = () => now() + by;
  }, by);

async function secondsOn(page) {
  const [minutes, seconds] = (await page.getByRole('timer').textContent()).split(':').map(Number);
  return minutes * 60 + seconds;
}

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
  for (const phone of phones) await expect(link(phone)).toContainText('Away');

  const hands = {
    red: { Ava: 'General', Ben: 'Marshall', Cleo: 'Scout', Dev: 'Scout', Ella: 'Major', Finn: 'Bomb' },
    blue: { Gus: 'General', Hana: 'Colonel', Ivo: 'Scout', Jo: 'Captain', Kit: 'Lieutenant', Lena: 'Spy' },
  };
  const captains = { red, blue };
  const teamOf = (player) => (player in hands.red ? 'red' : 'blue');
  for (const team of ['red', 'blue']) {
    await deal(captains[team], team === 'red' ? 'Ben' : 'Hana', 'Spy');
    for (const [player, card] of Object.entries(hands[team])) await deal(captains[team], player, card);
    await press(captains[team], 'Flag is checked');
  }
  await press(leader, 'Start round 1', 'Start anyway');
  for (const phone of phones) {
    await press(phone, 'I heard the whistle');
    await expect(strip(phone)).toContainText('Running');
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
    await expect(link(phone)).toHaveText('Live');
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
  for (const phone of Object.values(phones)) await expect(link(phone)).toContainText('Away');

  await press(leader, 'Start round 1', 'Start anyway', 'Pause');
  await expect(button(leader, 'Resume')).toBeVisible();
  for (const phone of [red, blue, referee]) await press(phone, 'I heard the whistle');
  // Long enough that a clock which ignored the pause would be plainly wrong.
  await leader.waitForTimeout(5000);
  await press(leader, 'Resume');
  await expect(strip(leader)).toContainText(/three times.*Atom Bomb/i);
  await tag(referee, 'Blue Colonel', 'Red Major');
  await deal(red, 'Ben', 'Captain');
  await expect(strip(red)).toHaveText('Atom Bomb released, probably');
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
    await expect(link(phone)).toHaveText('Live');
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
    if (phone === referee) await expect(strip(red)).toHaveText('Atom Bomb released, probably');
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
  await press(red, 'Keep it', 'I heard another whistle');
  await inspect('which');
  await press(red, 'I heard the last whistle');
  await expect(strip(red)).toHaveText('Round over, probably');
  await press(red, 'Away');
  await inspect('list');
  await press(red, 'Take back', 'I heard another whistle', 'I heard three whistles');
  await expect(strip(red)).toHaveText('Atom Bomb released, probably');
  await inspect('released');
  await hear(red, 'I heard the last whistle');
  await press(red, 'Go on to round 2');
  await inspect('next');
  await press(red, 'Go on to round 2');
  await expect(strip(red)).toHaveText('Round 2 of 4 · Set-up, probably');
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
  await expect(link(red)).toContainText('Away');
  await red.clock.pauseAt((await red.evaluate(() => Date.now())) + 60_000);
  for (const label of ['I heard the whistle', 'I heard another whistle']) await button(red, label).press('Enter');
  await red.clock.runFor(200);
  await expect(sheet(red)).toContainText('Which whistle was it?');
  await expect(strip(red)).toContainText('Running, probably');
});

test('a scheduled start and a late bomb reach a phone that is out of range', async ({ hall }) => {
  await hall.newGame();
  await hall.send('plan_round', { length_ms: 302_000, late_cards: ['atom-bomb'] });
  const red = await hall.join('red', { wifi: true });
  await hall.send('start_round', { in_ms: 4000, force: true });
  await expect(strip(red)).toContainText('About to start');
  red.wifi.drop();
  await expect(strip(red)).toContainText('Atom Bomb released');
  await red.waitForTimeout(300);
  await deal(red, 'Ava', 'Atom Bomb');
  red.wifi.restore();
  await saved(red);
  expect((await hall.get('view')).teams.red.players[0].card).toBe('atom-bomb');
});

test('the outbox survives a lost answer, two tabs and a closed tab, and a refusal does not block it', async ({
  hall,
}) => {
  await hall.newGame();
  await hall.deal({ Ava: 'major', Ben: 'captain', Cleo: 'spy' });
  await hall.send('start_round', { force: true });
  const first = await hall.join('red', { wifi: true });
  const { wifi } = first;
  const scouts = first.locator('.pool li', { hasText: 'Scout' }).locator('b');

  wifi.swallowAnswers();
  await deal(first, 'Ava', 'Scout');
  await expect.poll(() => wifi.swallowed).toBeGreaterThan(1);
  await expect(first.locator('.latest')).toContainText('Waiting');
  await press(first, 'More');
  await expect(scouts).toHaveText('7');
  await press(first, 'Close');

  const second = await first.context().newPage();
  await second.goto(first.url());
  wifi.drop();
  await press(second, 'Cleo', 'Lost it, no new card');
  await stockOutbox(second, [{ type: 'lost', player: 'Nobody' }]);
  await deal(first, 'Ben', 'Scout');
  await deal(second, 'Ben', 'Colonel');
  await expect(button(first, 'Ben')).toContainText('Colonel');
  const url = first.url();
  await first.close();
  await second.close();
  await hall.send('lost', {
    player: 'Cleo',
    round: 1,
    age_ms: (await hall.get('view')).plan.length_ms,
    after_start: true,
  });

  const [third, fourth] = [await first.context().newPage(), await first.context().newPage()];
  for (const page of [third, fourth]) await page.goto(url);
  await expect(link(third)).toContainText('5 waiting');
  wifi.restore();
  await expect(link(third)).toHaveText('Live');
  // Major 200, Spy 250, Captain 150 and Scout 50, each once.
  expect(await hall.scores()).toEqual({ red: 0, blue: 650 });
  await third.reload();
  await expect(third.locator('.refusal')).toContainText('That player is not on the roster');
  await look(third, 'captain-refused');
  await press(third, 'Dismiss');
  await expect(fourth.locator('.refusal')).toBeHidden();
});

test('the server is killed mid-round, and every page recovers by itself', async ({ hall }) => {
  await hall.newGame();
  await hall.deal({ Ava: 'major' });
  const pages = [];
  for (const role of ['leader', 'red', 'blue', 'referee', 'scorekeeper', 'scoreboard'])
    pages.push(await hall.join(role));
  const [leader, red] = pages;
  const before = Date.now();
  await hall.send('start_round', { force: true });
  const after = Date.now();
  await expect(strip(red)).toContainText('Running');

  await hall.server.kill();
  for (const page of pages) await expect(link(page)).toContainText('Away');
  await deal(red, 'Ava', 'Scout');
  await hall.server.start();
  for (const page of pages) {
    await expect(link(page)).toHaveText('Live');
    const asked = Date.now();
    const shown = await secondsOn(page);
    // The face rounds up, so it stands for the second below it.
    expect(shown - 0.5).toBeGreaterThan(900 - (Date.now() - before) / 1000 - 1);
    expect(shown - 0.5).toBeLessThan(900 - (asked - after) / 1000 + 1);
  }
  await expect(pages[5].locator('.live .scores .numeral')).toHaveText(['≈0', '≈200']);
  await expect(leader.getByText('The clock carried on')).toBeVisible();
  await press(leader, 'OK');
  await expect(leader.getByText('The clock carried on')).toBeHidden();
});

test('a laptop that sleeps past the end of the round wakes up paused, and the leader chooses', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader');
  await hall.send('plan_round', { length_ms: 6000 });
  await hall.send('start_round', { force: true });
  hall.server.process.kill('SIGSTOP');
  await leader.waitForTimeout(7500);
  hall.server.process.kill('SIGCONT');
  await expect(leader.getByText('The round is paused where it was last seen')).toBeVisible();
  await press(leader, 'End the round', 'End the round');
  await expect(button(leader, 'Count for Red')).toBeVisible();
});

test('a round is played with WebSockets blocked', async ({ hall }) => {
  await hall.newGame();
  const frames = [];
  const before = (page) => {
    page.wifi.stallsSockets = true;
    page.on('websocket', (socket) => socket.on('framereceived', (frame) => frames.push(frame)));
  };
  const pages = [];
  for (const role of ['leader', 'red', 'referee', 'scoreboard'])
    pages.push(await hall.join(role, { wifi: true, before }));
  const [leader, red, referee, board] = pages;
  await deal(red, 'Ava', 'Major');
  await press(leader, 'Start round 1', 'Start anyway');
  await expect(strip(red)).toContainText('Running');
  await deal(red, 'Ava', 'Spy');
  await press(referee, 'Red took the flag', 'Yes');
  await expect(board.locator('.live .scores .numeral')).toHaveText(['≈750', '≈200']);
  await skipCount(leader);
  await expect(strip(red)).toHaveText('Round 2 of 4 · Set-up');
  expect(frames).toEqual([]);
});

test('a socket that goes silent is given up after 5 s on the page’s own clock, and replaced on waking', async ({
  hall,
}) => {
  await hall.newGame();
  let sockets = 0;
  const before = async (page) => {
    page.on('websocket', () => (sockets += 1));
    await page.clock.install();
  };
  const red = await hall.join('red', { wifi: true, before });
  red.wifi.stall();
  await red.clock.pauseAt((await red.evaluate(() => Date.now())) + 1000);
  const atFirst = sockets;
  await red.clock.runFor(4000);
  await expect(link(red)).toContainText('Away');
  await expect.poll(() => sockets).toBeGreaterThan(atFirst);

  red.wifi.restore();
  await red.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(link(red)).toHaveText('Live');
});

test('an update that arrives mid-tap neither loses nor misdirects the tap', async ({ hall }) => {
  await hall.newGame();
  await hall.deal({ Ava: 'scout', Ben: 'major', Cleo: 'spy' });
  await hall.send('start_round', { force: true });
  const red = await hall.join('red', { wifi: true });
  const pressAcross = async (target, change) => {
    const { x, y, width, height } = await target.boundingBox();
    await red.mouse.move(x + width / 2, y + height / 2);
    await red.mouse.down();
    const { seq } = await change();
    await red.waitForFunction(
      (seq) => Object.values(localStorage).some((text) => text.includes(`"seq":${seq},"name"`)),
      seq,
    );
    await red.mouse.up();
  };

  // Ava leaves the grid, so Cleo would slide in under the finger.
  await pressAcross(button(red, 'Ben'), () => hall.send('update_players', { players: [{ id: 'Ava', team: 'blue' }] }));
  await expect(sheet(red).getByRole('heading')).toHaveText('Ben');
  await red.waitForTimeout(400);
  await pressAcross(button(red, 'Colonel'), () => hall.send('pause'));
  await saved(red);
  expect((await hall.get('view')).teams.red.players.slice(0, 2).map((player) => player.card)).toEqual([
    'colonel',
    'spy',
  ]);

  await press(red, 'More', 'Add a latecomer');
  await red.keyboard.type('Mi');
  await hall.send('resume');
  await expect(strip(red)).toContainText('Running');
  await red.keyboard.type('a\n');
  await expect(button(red, 'Mia')).toBeVisible();
});

test('a double tap makes one report', async ({ hall }) => {
  await hall.newGame();
  await hall.send('start_round', { force: true });
  const referee = await hall.join('referee');
  await tag(referee, 'Red Major');
  await button(referee.getByRole('region', { name: 'Blue cards' }), 'Scout').dblclick();
  await saved(referee);
  await expect(referee.locator('.tags .verdict')).toContainText('Red Major takes Blue Scout');
  expect((await hall.get('view')).reports).toHaveLength(1);
});

test('in a secure context the page reloads with no network and keeps the screen awake', async ({ hall }) => {
  await hall.newGame();
  const before = (page) =>
    page.addInitScript(() => {
      if (navigator.wakeLock) navigator.wakeLock.request = async (kind) => (window.keptAwake = kind);
    });
  const red = await hall.join('red', { wifi: true, before });
  await red.goto(red.url().replace('hall.test', 'localhost'));
  await expect(link(red)).toHaveText('Live');
  await expect
    .poll(() => red.evaluate(async () => Boolean(await caches.match(location.pathname, { ignoreVary: true }))))
    .toBe(true);
  await (await red.context().newCDPSession(red)).send('Network.clearBrowserCache');
  red.wifi.drop();
  await red.reload();
  await deal(red, 'Ava', 'Spy');
  await expect(link(red)).toContainText('1 waiting');
  expect(await red.evaluate(() => window.keptAwake)).toBe('screen');
});

test('the leader sees each device, what it holds, and a change of address', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader');
  await goTo(leader, 'Helpers');
  await expect(leader.getByText('No phone has got through yet')).toBeVisible();
  const referee = await hall.join('referee', { on: PHONE, wifi: true });
  await press(referee, 'Live');
  await referee.getByLabel('The leader sees').fill('Sam’s phone');
  await press(referee, 'Save');
  await expect(leader.getByText('1 phone got through')).toBeVisible();
  await hall.send('start_round', { force: true });
  await referee.route('**/commands{,/batch}', (route) => route.abort());
  await tag(referee, 'Red Major', 'Blue Scout', 'Red Spy', 'Blue Scout');
  const row = leader.locator('.device', { hasText: 'Sam’s phone' });
  await expect(row).toContainText(/In touch\s*2 reports waiting/);
  referee.wifi.drop();
  await expect(row).toContainText(/Heard \d+ s ago/);

  const oldAddress = hall.address().slice(0, -1);
  await hall.server.kill();
  hall.server.port = 0;
  await hall.server.start();
  const moved = await hall.join('leader');
  await goTo(moved, 'Helpers');
  await expect(moved.getByRole('alert').filter({ hasText: 'address has changed' })).toContainText(oldAddress);
  await expect(moved.locator('.device', { hasText: 'Sam’s phone' })).toContainText('waiting');
  await look(moved, 'leader-moved');
  await tap(button(moved, 'Use the new address'));
  await expect(moved.getByText('address has changed')).toBeHidden();
  await press(referee, 'Away');
  await expect(sheet(referee)).toContainText('Red Spy takes Blue Scout');
});

for (const release of readdirSync(STORED)) {
  test(`an outbox in the format of release ${release} is still sent`, async ({ hall }) => {
    await hall.newGame();
    await hall.deal({ Ava: 'major' });
    await hall.send('start_round', { force: true });
    const stored = readFileSync(new URL(`${release}/phone.json`, STORED), 'utf8').replaceAll('GAME', hall.game.id);
    const before = (page) =>
      page.addInitScript((items) => {
        for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
      }, JSON.parse(stored));
    await saved(await hall.join('red', { before }));
    expect(await hall.scores()).toEqual({ red: 0, blue: 200 });
  });
}
