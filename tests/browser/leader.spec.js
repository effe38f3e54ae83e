// The leader's Round tab and the projector, when the leader or the bases are out of range.

import { expect, PHONE, test } from './support/hall.js';
import { button, goTo, press, saved, sheet, skipCount, strip } from './support/hands.js';
import { look } from './support/look.js';

const MINUTE = 60_000;
const start = (hall) => hall.send('start_round', { force: true });
const glance = (page, name) => look(page, name, { axe: false });

/** The leader's phone, with a Wi-Fi of its own and a clock that a test can move on. */
const leaderPhone = (hall) => hall.join('leader', { on: PHONE, wifi: true, before: (page) => page.clock.install() });

async function leave(page) {
  page.wifi.drop();
  await expect(page.locator('.link').first()).toHaveAttribute('data-state', 'away');
}

test('out of range the leader runs a whole round', async ({ hall }) => {
  await hall.newGame();
  await hall.send('plan_round', { late_cards: ['atom-bomb'] });
  await hall.join('red');
  const leader = await leaderPhone(hall);
  await expect(leader.locator('.phones')).toBeVisible();
  // The whistles are still waiting when the link returns. This is set first, since it would miss a request under way.
  await leader.route('**/commands{,/batch}', (route) => route.abort());
  await leave(leader);
  // The teams' cards take the checklist's place once the evening has begun.
  await press(leader, 'Explain the game');
  await goTo(leader, 'Round');
  // Blue has no phone, so nothing can have changed there.
  await expect(leader.locator('.stale')).toHaveText(['This may be out of date', '']);
  await expect(button(leader, 'You are out of range')).toBeVisible();
  await press(leader, 'Start round 1');
  await expect(sheet(leader)).toContainText('It may have changed since');
  await glance(leader, 'lead-maybe-ready');
  await press(leader, 'Start anyway');
  await expect(strip(leader)).toHaveText('Blow once · Go!');
  await press(leader, 'Pause', 'Resume');
  await leader.clock.fastForward(10 * MINUTE);
  await expect(strip(leader)).toHaveText('Blow three times · Atom Bomb');
  await glance(leader, 'lead-away');
  await press(leader, 'Stop and call everyone back', 'Gus');
  await expect(leader.locator('.roll-call')).toContainText('1 of 12 are in');
  await expect(leader.locator('.roll-call')).toHaveAttribute('data-alarm', 'true');
  await glance(leader, 'lead-alarm');
  await press(leader, 'Resume', 'Close the roll call anyway', 'End the round', 'End the round');
  await expect(strip(leader)).toHaveText('Blow once · The leader ended the round');
  await glance(leader, 'lead-over');

  leader.wifi.restore();
  await expect(leader.locator('.link')).toHaveAttribute('data-state', 'live');
  await skipCount(leader);
  await leader.unrouteAll();
  await expect.poll(async () => (await hall.get('view')).round).toBe(2);
  await expect(button(leader, 'Start round 2')).toBeVisible();
});

test('a countdown is time to hide the flags, and a short round says Go before its bomb', async ({ hall }) => {
  await hall.newGame({ red: ['Ava'], blue: ['Gus'] });
  await hall.deal({ Ava: 'general', Gus: 'general' });
  await hall.send('plan_round', { length_ms: 5 * MINUTE, late_cards: ['atom-bomb'] });
  const [leader, board] = [await leaderPhone(hall), await hall.join('scoreboard')];
  await press(leader, 'Start a countdown');
  await look(leader, 'lead-countdown');
  await press(leader, 'In 20 minutes');
  await saved(leader);
  await expect(strip(leader)).toContainText(/Blow once in (20:00|19:\d\d)/);
  await press(leader, 'Start now');
  await expect(board.locator('.flash')).toHaveText(/Round 1 · Atom Bomb in play\s*Go!/);
  await expect(strip(leader)).toHaveText('Blow once · Go!');
  await leave(leader);
  await leader.clock.fastForward(10_000);
  await expect(strip(leader)).toHaveText('Blow three times · Atom Bomb');
});

test('whistles that the server hears of late are not called', async ({ hall }) => {
  await hall.newGame();
  await hall.send('plan_round', { length_ms: 5 * MINUTE });
  const leader = await leaderPhone(hall);
  await start(hall);
  await expect(strip(leader)).toHaveText('Blow once · Go!');
  await expect.poll(async () => (await hall.get('view')).clock.remaining_ms).toBeLessThan(5 * MINUTE - 6000);
  await hall.send('end_round', { round: 1, age_ms: 5500 });
  await expect(button(leader, 'Count heads')).toBeVisible();
  expect(await strip(leader).textContent()).toContain('Round over');
});

test('while a base is away the leader sees which, and the projector shows no 0–0', async ({ hall }) => {
  await hall.newGame();
  const [leader, board] = [await hall.join('leader', { on: PHONE }), await hall.join('scoreboard')];
  const red = await hall.join('red', { wifi: true });
  await expect(button(leader, 'The phones that have joined are connected')).toBeVisible();
  red.wifi.drop();
  await expect(button(leader, 'Offline: Red captain')).toBeVisible();
  await expect(board.locator('.awaited')).toBeHidden();
  await start(hall);
  await expect(board.getByText('Scores arrive when the teams return')).toBeVisible();
  await expect(board.locator('.scores .numeral')).toHaveText(['–', '–']);

  await hall.send('show', { screen: 'briefing', step: 0 });
  await expect(board.locator('.live')).toBeHidden();
  await hall.send('end_round');
  await expect(board.locator('.flash')).toContainText('Round over');
  await expect(board.locator('.flash')).toBeHidden();
  await expect(board.getByText('Round 1 is over')).toBeVisible();
  await look(board, 'lead-board-awaited', { schemes: ['dark'] });
  red.wifi.restore();
  await expect(board.locator('.scores .numeral')).toHaveText(['≈0', '≈0']);
});

test('a claim of the flag is answered from any tab, even out of range', async ({ hall }) => {
  await hall.newGame();
  await start(hall);
  const leader = await leaderPhone(hall);
  const claim = leader.locator('.claim');
  await goTo(leader, 'Teams');
  await hall.send('claim_flag', { team: 'red' }, 'red');
  await expect(claim).toContainText('Red says it has the flag');
  await expect(button(leader, 'They do not')).toBeEnabled();
  await look(leader, 'lead-claim');
  await leave(leader);
  await press(leader, 'They do not');
  await expect(claim).toBeHidden();
  leader.wifi.restore();
  await expect.poll(async () => (await hall.get('view')).teams.red.claims_flag).toBe(false);

  await hall.send('claim_flag', { team: 'blue' }, 'blue');
  await press(leader, 'They have it');
  await expect(strip(leader)).toHaveText('Blow once · Blue took the flag');
  await expect(claim).toBeHidden();
});

test('a restart across the end of the round is explained at the top, with no whistle', async ({ hall }) => {
  await hall.newGame();
  await start(hall);
  const leader = await hall.join('leader', { on: { ...PHONE, viewport: { width: 320, height: 568 } } });
  await hall.send('set_clock', { remaining_ms: 3000 });
  await hall.server.kill();
  await expect(strip(leader)).toHaveText('Blow once · Time is up');
  await hall.server.start();
  await expect(leader.getByText('The round is paused where it was last seen')).toBeInViewport({ ratio: 1 });
  expect(await strip(leader).textContent()).toContain('Paused');
  await glance(leader, 'lead-restart');
});

test('a head count leaves the winner up, and an added round can be backed out of', async ({ hall }) => {
  await hall.newGame();
  await hall.send('plan_round', { last: true });
  await start(hall);
  await hall.send('flag', { team: 'blue' });
  await hall.send('confirm_round');
  const [leader, board] = [await hall.join('leader', { on: PHONE }), await hall.join('scoreboard')];
  await press(leader, 'Count heads', 'Tick all 6');
  await expect(board.locator('.caption')).toHaveText('Counting heads: 6 of 12');
  await expect(board.locator('.news')).toHaveText('Blue wins (estimate)');
  await expect(leader.locator('.roll-call')).toHaveAttribute('data-alarm', 'false');
  await expect(strip(leader)).not.toHaveAttribute('data-tone', 'alarm');
  await look(leader, 'lead-heads');
  await glance(board, 'lead-board-heads');

  await hall.send('hide_scores', { hidden: true });
  await press(leader, 'Done', 'Close the roll call anyway', 'Add a round');
  expect((await hall.get('view')).phase).toBe('finished');
  await press(leader, 'Add round 2', 'Do not play round 2', 'Finish');
  await expect(leader.locator('.result:visible')).toHaveText('The winner is still a secret');
  expect(await hall.get('view', 'scoreboard')).toMatchObject({ phase: 'finished', rounds: 1, scores: null });
});
