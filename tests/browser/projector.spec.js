// The projector's light, the teams, and the race.

import { expect, PHONE, test } from './support/hall.js';
import { button, goTo, press } from './support/hands.js';
import { look } from './support/look.js';

const SMALL_PROJECTOR = { viewport: { width: 1024, height: 768 }, colorScheme: 'light' };
const ONCE = { schemes: ['light'] };

test('a hundred names go up with one tap and leave no trace, on a screen that is dark until told otherwise', async ({
  hall,
}) => {
  const side = (team) => Array.from({ length: 50 }, (_, n) => `${team}${n}`);
  const respelt = (id) => (id.endsWith('7') ? `Maximiliana van der Westhuizen ${id}` : id);
  await hall.newGame({ red: side('Rosa'), blue: side('Bo'), respelt });
  const leader = await hall.join('leader', { on: PHONE });
  const board = await hall.join('scoreboard', { on: SMALL_PROJECTOR });
  await expect(board.locator('body')).toHaveCSS('background-color', 'rgb(8, 14, 15)');
  await press(board, 'Bright hall');
  await board.reload();
  await press(leader, 'Show the teams');
  await expect(board.locator('.line-up li')).toHaveCount(100);
  await expect(board.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await look(board, 'board-teams-bright', ONCE);
  await look(leader, 'screen-teams', ONCE);
  await press(leader, 'Done');
  await expect(board.locator('body')).not.toContainText('Rosa');
});

test('a secret last round is raced in the finale, through a reload and a correction, with the flag last', async ({
  hall,
}) => {
  await hall.newGame();
  await hall.send('plan_round', { last: true });
  const [leader, board] = [await hall.join('leader'), await hall.join('scoreboard', { on: SMALL_PROJECTOR })];
  await press(leader, 'Keep the winner secret');
  await expect(board.locator('.live .numeral').last()).toHaveText('? ? ?');
  await hall.send('start_round', { force: true });
  await hall.send('flag', { team: 'blue' });
  await hall.send('count', { team: 'red', cards: { major: 2 } });
  await hall.send('count', { team: 'blue', cards: { scout: 1 } });
  await expect(button(leader, 'Confirm round 1')).toBeVisible();
  await expect(button(leader, 'Show the result')).toBeHidden();

  const [heading, scores] = [board.locator('.heading'), board.locator('.lane .numeral')];
  await hall.send('confirm_round');
  await press(leader, 'Show the finale', 'Next');
  await expect(heading).toHaveText('The last round decides it');
  await expect(heading).toHaveText('Blue wins');
  await expect(scores).toHaveText(['400', '800']);
  await expect(board.locator('.turned b')).toHaveText(['Major', 'The flag!']);
  await board.reload();
  await expect(board.locator('.link')).toHaveAttribute('data-state', 'live');
  expect(await heading.textContent(), 'a reload does not run the race again').toBe('Blue wins');
  await look(board, 'board-race', ONCE);

  await hall.send('adjust', { team: 'red', points: 500, round: 1, reason: 'A pile was missed' });
  await expect(heading).toHaveText('The score was just corrected');
  await expect(scores).toHaveText(['900', '800']);
  await press(leader, 'Next');
  await expect(board.locator('.winner')).toHaveAttribute('data-colour', 'red');

  await goTo(leader, 'Round');
  await press(leader, 'Add a round', 'Add round 2');
  await expect(button(leader, 'Keep the winner secret')).toBeVisible();
});

test('where rounds won decide, the chart says that its points do not', async ({ hall }) => {
  await hall.newGame({ rulebook: 'levend-stratego' });
  await hall.send('plan_round', { last: true });
  await hall.send('start_round', { force: true });
  for (const step of ['end_round', 'confirm_round']) await hall.send(step);
  await hall.send('show', { screen: 'finale', step: 2 });
  const board = await hall.join('scoreboard');
  await expect(board.locator('.slide .heading')).toHaveText('The points, though rounds won decide');
});
