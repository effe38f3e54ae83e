// Other groups' games through the pages: a round with a jail, and a flag that must be brought home.

import { expect, PHONE, test } from './support/hall.js';
import { button, press, saved, sheet, strip, tag } from './support/hands.js';
import { look } from './support/look.js';

const QUICK = { schemes: ['dark'] };
const HANDS = { Ava: 'marshal', Ben: 'flag', Gus: 'spy', Hana: 'spy', Ivo: 'miner', Jo: 'flag' };
const jailOf = (captain) => captain.locator('.base > .pile');
const heldBy = (board, team) => board.getByRole('region', { name: team }).locator('.numeral');

test('a prisoners round: two rescues, one out of range, and then every Spy is caught', async ({ hall }) => {
  await hall.newGame({ rulebook: 'prisoners' });
  await hall.deal(HANDS);
  await hall.send('start_round', { force: true });
  const [red, referee] = [await hall.join('red', { wifi: true }), await hall.join('referee')];
  const board = await hall.join('scoreboard');

  await press(red, 'Spy', 'Miner');
  await expect(heldBy(board, 'Red')).toHaveText('≈2');
  await look(red, 'jail-captain', QUICK);
  red.wifi.drop();
  await press(red, 'One was freed');
  await look(red, 'jail-free-one', QUICK);
  await press(red, 'Miner');
  await expect(jailOf(red)).toContainText('1 prisoner in your jail');
  await press(red, 'They were all freed');
  await expect(jailOf(red)).toContainText('Your jail is empty');
  await press(red, 'Undo');
  await expect(jailOf(red)).toContainText('1 prisoner in your jail');
  await press(red, 'They were all freed', 'Major');
  red.wifi.restore();
  await expect(board.locator('.flash')).toContainText('Everyone in Blue is free');
  await look(board, 'jail-rescue', { ...QUICK, axe: false });
  await expect(heldBy(board, 'Red')).toHaveText('≈1');
  await expect(board.locator('.feed .unseen')).toHaveText(['Red jails Major', 'Everyone in Blue is free']);

  const blue = await hall.join('blue');
  await press(blue, 'Our team', 'Ivo');
  await expect(button(blue, 'Marshal')).toHaveCount(0);
  await look(blue, 'jail-hand', QUICK);
  await press(blue, 'Mark as in jail');
  await expect(button(blue, 'Ivo')).toContainText('In jail');
  await look(blue, 'jail-team', QUICK);
  await expect(heldBy(board, 'Red')).toHaveText('≈2');
  await expect(board.locator('.flash')).toBeHidden();
  await look(board, 'jail-board', QUICK);
  await press(referee, 'Set free prisoners from Blue');
  await look(referee, 'jail-referee-frees', QUICK);
  await press(referee, 'Ivo');
  await expect(button(blue, 'Ivo')).toContainText('Miner');

  await tag(referee, 'Red General', 'Blue Spy');
  await expect(referee.locator('.verdict:visible')).toContainText('Red General sends Blue Spy to jail');
  await look(referee, 'jail-referee', QUICK);
  await saved(referee);
  await tag(referee, 'Red Colonel', 'Blue Spy');
  await press(referee, 'Yes, end the round');
  await expect(strip(red)).toContainText('Red caught every Spy');

  await press(red, 'Count your prisoners', 'One more Spy', 'One more Spy');
  await expect(sheet(red)).toContainText('Total: 3 prisoners');
  await look(red, 'jail-count', QUICK);
  await press(red, 'Send the count');
  await saved(red);
  const leader = await hall.join('leader', { on: PHONE });
  await look(leader, 'jail-leader', QUICK);
  await press(leader, 'Check the count from Red', 'Save the count');
  await press(leader, 'Count for Blue', 'Save the count', 'Confirm round 1');
  await saved(leader);
  expect((await hall.get('view')).table[0]).toMatchObject({ points: { red: 3, blue: 0 }, outright: 'red' });
  await expect(board.locator('.lane[data-won="true"]')).toContainText('Red');
  await hall.send('show', { screen: 'live' });
  await expect(board.getByRole('region', { name: 'Red' })).toContainText('1 Rounds won');
  await hall.send('show', { screen: 'reveal', step: 1 });
  await expect(board.locator('.slide')).toContainText('Red holds 3 prisoners');
  await look(board, 'jail-reveal', QUICK);
});

test('without cards and out of range, the referee is asked only about the last Spy', async ({ hall }) => {
  await hall.newGame({ rulebook: 'prisoners' });
  await hall.send('set_options', { cardless: true });
  await hall.deal(HANDS);
  await hall.send('start_round', { force: true });
  const referee = await hall.join('referee', { wifi: true });
  await press(referee, 'Ava', 'Ivo');
  await expect(referee.locator('.verdict:visible')).toContainText('Blue player, keep your rank and go to jail.');
  await expect(button(referee, 'Ivo')).toContainText('In jail');
  await press(referee, 'Cards');
  referee.wifi.drop();
  await tag(referee, 'Red General', 'Blue Spy');
  await press(referee, 'Set free prisoners from Blue', 'All of them');
  await tag(referee, 'Red General', 'Blue Spy');
  await expect(referee.locator('.verdict:visible')).toContainText('Red sends Blue Spy to jail');
  await expect(referee.locator('.link').first()).toContainText('Offline');
  await tag(referee, 'Red Major', 'Blue Spy');
  await expect(sheet(referee)).toContainText('If every Spy is then in jail, this ends the round.');
});

test('a carried flag is brought home, and shows no points where it has none', async ({ hall }) => {
  await hall.newGame({ rulebook: 'levend-stratego' });
  await hall.send('start_round', { force: true });
  const [red, referee] = [await hall.join('red'), await hall.join('referee')];
  const leader = await hall.join('leader', { on: PHONE });
  await expect(leader.locator('.hero')).toContainText('Bringing the flag home wins');
  await press(red, 'We brought a flag home');
  await look(red, 'carried-captain', QUICK);
  await expect(leader.getByText('Red says it brought the flag home')).toBeVisible();
  await press(referee, 'Red brought the flag home');
  await expect(sheet(referee)).toContainText('Did Red bring the flag home?');
  await press(referee, 'Yes, end the round');
  await expect(strip(red)).toContainText('Red brought the flag home');
  await look(referee, 'carried-referee', QUICK);
  await press(red, 'Count the cards');
  await expect(sheet(red).getByRole('switch')).toHaveText('Brought the flag home');
  await hall.send('show', { screen: 'reveal', step: 3 });
  expect((await hall.get('view', 'scoreboard')).slide.kind, 'no slide shows the flag as +0').toBe('totals');
});

test('whoever reports a rescue second is asked first, so that a new prisoner stays in jail', async ({ hall }) => {
  await hall.newGame({ rulebook: 'prisoners' });
  await hall.send('start_round', { force: true });
  const [red, referee] = [await hall.join('red'), await hall.join('referee')];
  await press(red, 'Miner', 'They were all freed', 'Major');
  await saved(red);
  await hall.shownOn(referee);
  await referee.clock.setFixedTime(Date.now() + 100_000);
  await press(referee, 'Set free prisoners from Blue', 'All of them');
  await expect(sheet(referee)).toContainText('A rescue was just reported');
  await press(referee, 'It is the same one');
  expect(await hall.scores()).toEqual({ red: 1, blue: 0 });
  await press(red, 'They were all freed', 'This is another rescue');
  await expect.poll(() => hall.scores()).toEqual({ red: 0, blue: 0 });
});

test('a count asks before it strikes off the Flag that a referee saw caught', async ({ hall }) => {
  await hall.newGame({ rulebook: 'prisoners' });
  await hall.send('start_round', { force: true });
  await hall.send('tag', { tagger: { team: 'red', card: 'major' }, tagged: { team: 'blue', card: 'flag' } });
  const [red, leader] = [await hall.join('red'), await hall.join('leader')];
  await press(red, 'Count your prisoners', 'Send the count');
  await expect(sheet(red)).toContainText('This count leaves out the Flag');
  await press(leader, 'Count for Red', 'Save the count');
  await expect(sheet(leader)).toContainText('Helpers logged 1 prisoner');
  await press(leader, 'Go back', 'One more Spy', 'Save the count', 'It happened');
  await expect.poll(async () => (await hall.get('view')).counts.red.counted?.cards).toEqual({ flag: 1, spy: 1 });
  expect((await hall.get('view')).table[0].outright).toBe('red');
});

test('a jailer who missed a rescue out of range can tap the same children in again', async ({ hall }) => {
  await hall.newGame({ rulebook: 'prisoners' });
  await hall.deal(HANDS);
  await hall.send('start_round', { force: true });
  const red = await hall.join('red', { wifi: true, on: { ...PHONE, viewport: { width: 320, height: 568 } } });
  await press(red, 'Marshal', 'Spy');
  await expect(button(red, 'Marshal')).toBeDisabled();
  await saved(red);
  red.wifi.drop();
  await expect(red.locator('.link')).toHaveAttribute('data-state', 'away');
  await hall.send('freed', { team: 'blue' }, 'referee');

  await press(red, 'Marshal', 'Spy');
  await expect(sheet(red)).toContainText('may have missed a rescue');
  await look(red, 'jail-maybe-last', QUICK);
  await press(red, 'Yes, add the prisoner');
  await expect(red.locator('.hint')).toHaveText('If you are holding every Spy now, tell the leader.');
  await expect(button(red, 'Spy')).toBeEnabled();
  await look(red, 'jail-maybe-won', QUICK);

  red.wifi.restore();
  await expect(jailOf(red)).toContainText('2 prisoners in your jail');
  await expect(red.locator('.hint')).toHaveText('Tap each prisoner who is brought in.');
  await expect(red.locator('.refusal')).toBeHidden();
  expect(await hall.get('view')).toMatchObject({ phase: 'running', teams: { red: { pile: { marshal: 1, spy: 1 } } } });
});

test('a captain out of range is not told as a fact that their own last Spy has lost the round', async ({ hall }) => {
  await hall.newGame({ rulebook: 'prisoners' });
  await hall.deal(HANDS);
  await hall.send('start_round', { force: true });
  await hall.send('lost', { player: 'Gus' }, 'blue');
  const blue = await hall.join('blue', { wifi: true });
  blue.wifi.drop();
  await expect(blue.locator('.link')).toHaveAttribute('data-state', 'away');
  await press(blue, 'Our team', 'Hana', 'Mark as in jail');
  await expect(sheet(blue)).toContainText('may have missed a rescue');
  await press(blue, 'Yes');
  await expect(blue.locator('.hint')).toHaveText('If every Spy of yours is in jail now, tell the leader.');
});
