// Teams and games for a club that plays again, and what browsers hold of a game afterwards.

import { expect, PHONE, test } from './support/hall.js';
import { button, fill, goTo, press, saved, sheet } from './support/hands.js';
import { look } from './support/look.js';

const DARK = { schemes: ['dark'] };
const toGames = (hall, page) => page.goto(hall.address(`host#key=${hall.server.hostKey}`));
/** Also what is hidden, and what is stored. */
const held = (page) => page.evaluate(() => document.body.outerHTML + JSON.stringify({ ...localStorage }));

test('the leader ticks who came, keeps what is typed, and undoes a shuffle and an import', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader', { on: PHONE, wifi: true });
  const names = leader.locator('.squad .row b');
  await goTo(leader, 'Teams');
  await press(leader, 'Ava');
  await sheet(leader).getByLabel('Name').fill('Avalon');
  await press(leader, 'Star as', 'Rename', 'Name and colour of Red');
  await fill(leader, { 'Team name': 'blue' });
  await press(leader, 'Save');
  await expect(sheet(leader)).toContainText('Another team has that name');
  await press(leader, 'Close', 'Tick who came', 'Untick all', 'Untick all');
  await expect(leader.getByText('0 of 12 here')).toBeVisible();
  for (const name of ['Avalon', 'Ben', 'Cleo', 'Dev']) await leader.getByRole('checkbox', { name }).click();
  await expect(leader.getByText('4 of 12 here')).toBeVisible();
  await look(leader, 'leader-ticking', DARK);

  const before = await names.allTextContents();
  await press(leader, 'Done', 'Shuffle');
  await expect(names).not.toHaveText(before);
  await press(leader, 'Undo');
  await expect(names).toHaveText(before);

  await fill(leader, { Names: 'Mum\nDad' });
  await press(leader, 'Add players', 'Add 2 players');
  await expect(names).toHaveCount(14);
  leader.wifi.drop();
  await press(leader, 'Undo');
  await expect(names).toHaveText(before);
  leader.wifi.restore();
  await saved(leader);
  expect(JSON.stringify((await hall.get('view')).teams)).not.toContain('Mum');
});

test('a finished game is renamed, and gives its players to a floor game and its rules to another', async ({ hall }) => {
  await hall.newGame({ rulebook: 'classic' });
  await hall.deal({ Ava: 'marshal' });
  await hall.send('start_round', { force: true });
  await hall.send('hand_in', { team: 'blue', card: 'flag' });
  await hall.send('finish');
  const page = await hall.join('leader');
  await toGames(hall, page);
  await press(page, 'Rename Friday night');
  await fill(page, { 'New name': 'Week 1' });
  await press(page, 'Save');
  await expect(page.getByRole('link', { name: 'Week 1' })).toContainText(/\d{4} · Blue won \(estimate\) · 12 players/);
  const create = async () => {
    await press(page, 'Create the game');
    await expect(button(page, 'Teams')).toBeVisible();
    const link = new URLSearchParams(page.url().split('#')[1]);
    const get = (route) => hall.server.call(`games/${link.get('game')}/${route}`, link.get('key'));
    const [{ mode, teams }, { rulebook }] = [await get('view'), await get('rulebook')];
    await page.getByRole('link', { name: 'All games' }).click();
    return [mode, teams.red.players.length, rulebook.name];
  };
  const classic = (await hall.get('rulebook')).rulebook.name;

  await press(page, 'Other ways to play');
  await page.getByLabel('On the floor').click();
  await page.getByLabel('Start from').selectOption(hall.game.id);
  await expect(page.getByLabel('On the floor')).toBeChecked();
  expect(await create()).toEqual(['floor', 6, classic]);
  await page.getByLabel('Start from').selectOption(hall.game.id);
  await expect(page.getByLabel('The same rules')).toBeChecked();
  await look(page, 'host-again', DARK);
  await page.getByRole('switch', { name: 'Bring its 12 players along' }).click();
  expect(await create()).toEqual(['field', 0, classic]);

  await hall.newGame({ like: hall.game.id, red: [], blue: [] });
  const captain = await hall.join('red');
  await expect(captain.locator('.player', { has: captain.locator('.due:visible') })).toHaveText([
    /Ben/,
    /Cleo/,
    /Dev/,
    /Ella/,
    /Finn/,
  ]);
});

test('a projector whose code was replaced types the new one', async ({ hall }) => {
  await hall.newGame();
  const board = await hall.join('scoreboard');
  await hall.server.call(`games/${hall.game.id}/keys/scoreboard`, hall.keyOf('leader'), {});
  const { invites } = await hall.get('invites');
  await board.getByLabel('The code from').fill(invites.find(({ role }) => role === 'scoreboard').short_code);
  await look(board, 'scoreboard-new-code', DARK);
  await press(board, 'Join');
  await expect(board.getByRole('heading', { name: 'Friday night' })).toBeVisible();
});

test('erasing and deleting leave no name in any page or in storage', async ({ hall }) => {
  await hall.newGame();
  await hall.deal({ Ava: 'general' });
  // The ids stay, so the name must differ from its id.
  await hall.send('update_players', { players: [{ id: 'Ava', name: 'Zelda' }] });
  await hall.send('start_round', { force: true });
  const [leader, red] = [await hall.join('leader'), await hall.join('red')];
  await press(red, 'Zelda', 'Close');
  await goTo(leader, 'Teams');
  await press(leader, 'Zelda', 'Close');
  await goTo(leader, 'Round');
  const kit = await leader.context().newPage();
  await kit.goto(hall.address(`print#game=${hall.game.id}&key=${hall.keyOf('leader')}`));
  await expect(kit.locator('.papers')).toContainText('Zelda');
  const pages = [leader, red, kit];

  await hall.send('erase_names');
  for (const page of pages) await expect.poll(() => held(page)).not.toContain('Zelda');
  await expect(kit.locator('.papers')).toContainText('Player 1');
  await press(red, 'Player 1', 'Close');
  const host = await leader.context().newPage();
  await toGames(hall, host);
  await expect(host.getByRole('link', { name: 'Friday night' })).toContainText(/Names erased$/);

  await hall.send('update_players', { players: [{ id: 'Ava', name: 'Zelda' }] });
  for (const page of [leader, red]) await expect.poll(() => held(page)).toContain('Zelda');
  await press(host, 'Delete Friday night', /^Delete$/);
  for (const page of pages)
    await expect.poll(() => held(page)).not.toMatch(new RegExp(`Zelda|Player 2|${hall.game.id}`));
  await expect(leader.getByRole('link', { name: 'All games' })).toBeVisible();
});
