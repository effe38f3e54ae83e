// The referee's page: what it states as fact, and for how long.

import { expect, PHONE, test } from './support/hall.js';
import { press, saved, sheet, tag } from './support/hands.js';
import { look } from './support/look.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const verdict = (page) => page.locator('.tags .verdict');

async function start(hall, hands = { Ava: 'scout', Ben: 'marshall', Finn: 'bomb', Hana: 'major' }) {
  await hall.deal(hands);
  await hall.send('start_round', { force: true });
}

async function leaveRange(page) {
  page.wifi.drop();
  await expect(page.locator('.link').first()).toContainText('Offline');
}

test('by names, a card that may be stale is asked for', async ({ hall }) => {
  await hall.newGame();
  await start(hall);
  const referee = await hall.join('referee', { wifi: true });
  await press(referee, 'Names');
  await leaveRange(referee);
  await hall.send('swap', { player: 'Ben', card: 'captain' });
  await press(referee, 'Ben');
  await expect(sheet(referee)).toContainText('You are out of range, so ask to see the card');
  await look(referee, 'referee-asked', { schemes: ['dark'] });
  await press(referee, 'Captain', 'Hana', 'Major');
  await expect(verdict(referee)).toContainText('Hana’s Major takes Ben’s Captain');
  await expect(referee.locator('.tags .ruling button')).toBeInViewport();
  await look(referee, 'referee-away', { schemes: ['light'] });
  referee.wifi.restore();
  await saved(referee);
  const { teams } = await hall.get('view');
  expect(teams.red.players.find(({ id }) => id === 'Ben').tagged_out).toBe('captain');

  await (await hall.join('blue')).close();
  await press(referee, 'Undo');
  await expect(verdict(referee)).toContainText('ask to see the card');
  await expect(async () => {
    await press(referee, 'Gus');
    const why = await sheet(referee).innerText();
    await press(referee, 'Close');
    expect(why).toContain('Blue’s base is out of range');
  }).toPass();
  await press(referee, 'Ava');
  await expect(verdict(referee)).toContainText('Ava tags');
  await hall.send('stop_tracking', { team: 'red' });
  await hall.shownOn(referee);
  await press(referee, 'Ben');
  await expect(sheet(referee)).toContainText('Red is just counting cards');
});

test('without cards, the referee is told that ranks may be out of date', async ({ hall }) => {
  await hall.newGame();
  await hall.send('set_options', { cardless: true });
  await start(hall);
  const referee = await hall.join('referee', { wifi: true });
  await leaveRange(referee);
  await expect(verdict(referee)).toContainText(
    'Ranks may be out of date. Get back in range, or ask each player’s rank',
  );
  await look(referee, 'referee-ranks-stale', { axe: false });
  await press(referee, 'Ben');
  await look(referee, 'referee-rank-asked', { axe: false });
  await press(referee, 'Use the last known rank', 'Hana', 'Colonel');
  await expect(verdict(referee)).toContainText(/Ben takes Hana’s Colonel.*may be out of date/s);
  await look(referee, 'referee-doubt', { axe: false });
});

test('a verdict goes when its report is undone or refused, or the round is reopened', async ({ hall }) => {
  await hall.newGame();
  await start(hall);
  const referee = await hall.join('referee', { wifi: true });
  const goesAfter = async (words, happening) => {
    await expect(verdict(referee)).toContainText(words);
    await happening();
    await expect(verdict(referee)).toContainText('Who tagged?');
  };
  await tag(referee, 'Red Major', 'Blue Scout');
  await saved(referee);
  await goesAfter('takes Blue Scout', async () => {
    const { reports } = await hall.get('view');
    await hall.send('void', { report: reports[0].id });
  });

  await tag(referee, 'Red Bomb', 'Blue Scout');
  await hall.send('end_round');
  await goesAfter('cannot tag', () => hall.send('reopen_round'));

  await leaveRange(referee);
  await press(referee, 'Red took the flag', 'Yes');
  await goesAfter('Red takes the flag', () => press(referee, 'Undo'));

  await referee.route('**/commands{,/batch}', (route) =>
    route.continue({ postData: route.request().postData().replaceAll('"colonel"', '"no-such-card"') }),
  );
  await tag(referee, 'Red Colonel', 'Blue Scout');
  await goesAfter('Red Colonel takes', () => referee.wifi.restore());
  await expect(referee.locator('.refusal')).toContainText('Red Colonel takes');
});

test('with 20 a side the verdict is in view, and no tile shows a rank', async ({ hall }) => {
  const team = (name) => Array.from({ length: 20 }, (_, index) => `${name}_${String.fromCharCode(65 + index)}ndrews`);
  await hall.newGame({ red: team('Christopher'), blue: team('Zoe'), respelt: (id) => id.replace('_', ' ') });
  await start(hall, { Christopher_Tndrews: 'marshall', Zoe_Tndrews: 'bomb' });
  const referee = await hall.join('referee', { on: SMALL_PHONE });
  await press(referee, 'Names', /^Zoe T/);
  await expect(referee.locator('.tags')).not.toContainText(/Marshall|Bomb/, { useInnerText: true });
  await press(referee, /^Christopher T/);
  await referee.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(verdict(referee)).toContainText('Bomb cannot tag');
  await expect(verdict(referee)).toBeInViewport({ ratio: 1 });
  const [bar, box] = [await referee.locator('.top').boundingBox(), await verdict(referee).boundingBox()];
  expect(box.y).toBeGreaterThanOrEqual(bar.height);
  await look(referee, 'referee-twenty', { axe: false });
});
