// Games with lives, with several flags, and with animals.

import { expect, PHONE, test } from './support/hall.js';
import { button, fill, goTo, press, saved, sheet, tag } from './support/hands.js';
import { look } from './support/look.js';

const ONCE = { schemes: ['light'] };

async function kitOf(hall, name) {
  const { search, hash } = new URL(hall.game.links.leader);
  const page = await hall.device({ viewport: { width: 900, height: 1200 } });
  await page.goto(hall.address(`print${search}${hash}`));
  await expect(page.locator('.paper').first()).toBeVisible();
  if (process.env.SHOTS) await page.pdf({ path: `tests/browser/shots/${name}-kit.pdf` });
  return page;
}

test('a round with lives is played and counted in lives', async ({ hall }) => {
  await hall.newGame({ rulebook: 'life-points' });
  await hall.deal({ Ava: 'n9', Gus: 'n5' });
  await hall.send('start_round', { force: true });
  const [referee, blue] = [await hall.join('referee'), await hall.join('blue')];
  await press(referee, 'Names', 'Ava', 'Gus');
  await expect(referee.locator('.tags .verdict')).toContainText('Blue player, keep your card and hand over a life.');
  await look(referee, 'lives-referee', ONCE);
  await expect(button(blue, 'Gus')).toContainText('♥2');
  await press(blue, 'Gus');
  await look(blue, 'lives-hand', ONCE);
  await press(blue, 'Has lost a life');
  await saved(blue);
  await expect(button(blue, 'Gus')).toContainText('♥1');
  await press(blue, 'Gus', 'Has lost a life');
  await expect(button(blue, 'Gus')).toContainText('No lives');
  await look(blue, 'lives-base', ONCE);
  await expect.poll(() => hall.scores()).toEqual({ red: 3, blue: 0 });

  await hall.send('end_round');
  const leader = await hall.join('leader', { on: PHONE });
  await press(leader, 'Count for Red');
  await expect(sheet(leader)).toContainText('Lives that Red won');
  await sheet(leader).getByRole('textbox', { name: 'Life' }).fill('4');
  await look(leader, 'lives-count', ONCE);
  await press(leader, 'Save the count');
  await expect.poll(() => hall.scores()).toEqual({ red: 4, blue: 0 });
  await expect((await kitOf(hall, 'lives')).locator('.lives article')).toHaveCount(2 * 18 * 3);
});

test('three teams play a round of Woodland, with an emoji for each animal', async ({ hall }) => {
  await hall.newGame({ rulebook: 'woodland', teams: 3 });
  const board = await hall.join('scoreboard');
  await hall.send('show', { screen: 'short_briefing', step: 2 });
  await expect(board.locator('.faces .face b')).toHaveText(['Bear', 'Wolf', 'Fox', 'Owl', 'Rabbit', 'Mouse', 'Bee']);
  const pictures = (icons) => icons.map((use) => document.querySelector(use.getAttribute('href')).textContent).join('');
  expect(await board.locator('.faces .face use').evaluateAll(pictures)).toBe('🐻🐺🦊🦉🐰🐭🐝');
  await look(board, 'woodland-animals', ONCE);
  await hall.send('start_round', { force: true });
  const referee = await hall.join('referee');
  await press(referee, 'Green');
  await look(referee, 'woodland-referee', ONCE);
  await press(referee, /^Bee$/, 'Red', /^Bear$/);
  await press(referee, 'Blue', 'Blue took the flag', 'The flag of Red', 'Yes');
  await expect(board.locator('.live .news')).toContainText('Blue took the flag');
  for (const [team, unsorted] of Object.entries({ red: 12, blue: 1, green: 5 }))
    await hall.send('count', { team, cards: {}, unsorted });
  await expect(board.locator('.scores section')).toHaveText([/Red\s*12/, /Blue\s*11/, /Green\s*5/]);
  await expect((await kitOf(hall, 'woodland')).locator('.fronts article')).toHaveCount(3 * 33);
});

test('several flags and an emoji are set in the form, and each flag scores once', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader');
  await goTo(leader, 'Rules form');
  await fill(leader, { 'Flags for each team': 3 });
  await leader.getByRole('switch', { name: 'A flag ends the round' }).click();
  await leader.locator('.card-row button').first().click();
  await fill(leader, { 'Or an emoji': '🦔' });
  await look(leader, 'flags-card-sheet', ONCE);
  await press(leader, 'Done', 'Save');
  await expect.poll(async () => (await hall.get('rulebook')).rulebook.cards[0].symbol).toBe('🦔');
  await hall.send('start_round', { force: true });
  const [referee, board] = [await hall.join('referee'), await hall.join('scoreboard')];
  for (const flag of ['Flag 1', 'Flag 3', 'Flag 3']) await press(referee, 'Red took the flag', flag);
  await tag(referee, 'Blue Major', 'Red Scout');
  await expect(board.locator('.scores section')).toHaveText([/1,500\s*2 flags/, /50\s*0 flags/]);
  await look(board, 'flags-board', ONCE);
  await hall.send('end_round');
  await goTo(leader, 'Round');
  await press(leader, 'Count for Red', 'One more Flag', 'Save the count');
  await expect.poll(() => hall.scores()).toEqual({ red: 2250, blue: 50 });
  await expect((await kitOf(hall, 'flags')).locator('.flags article')).toHaveCount(6);
});
