// The projector's big figures in a game that is won by rounds, where the points can tell the opposite story.

import { expect, test } from './support/hall.js';
import { look } from './support/look.js';

const QUICK = { schemes: ['dark'], axe: false };

async function playRound(hall, cards) {
  await hall.send('start_round', { force: true });
  await hall.send('end_round');
  for (const team of ['red', 'blue']) await hall.send('count', { team, cards: cards[team] });
}

test('the big figures are rounds won: on the totals slide, between rounds and at the end', async ({ hall }) => {
  await hall.newGame({ rulebook: 'classic' });
  const board = await hall.join('scoreboard');
  const figures = board.locator('.scores:visible .numeral');
  const narrowWinForRed = { red: { scout: 1 }, blue: {} };

  await playRound(hall, { red: {}, blue: { scout: 6, minesweeper: 4 } });
  await hall.send('confirm_round');
  await expect(figures).toHaveText(['0', '1']);
  await expect(board.locator('.live .scores p')).toHaveText(['Rounds won', 'Rounds won']);

  await playRound(hall, narrowWinForRed);
  await expect(board.getByText('Round 2 is over')).toBeVisible();
  await expect(figures).toHaveText(['0', '1']);
  await expect(board.locator('.flash')).toBeHidden();
  await look(board, 'rounds-won-counting', QUICK);
  await hall.send('show', { screen: 'reveal', step: 3 });
  await expect(board.locator('.slide .heading')).toContainText('Red');
  await expect(figures).toHaveText(['1', '1']);
  await expect(board.locator('.slide .scores p').first()).toHaveText('Rounds won · 2 points this round');
  await look(board, 'rounds-won-totals', QUICK);
  await hall.send('confirm_round');
  await hall.shownOn(board);
  await expect(figures).toHaveText(['1', '1']);

  await playRound(hall, narrowWinForRed);
  await hall.send('confirm_round');
  await hall.send('finish');
  await expect(board.locator('.live .news')).toContainText('Red wins');
  await expect(figures).toHaveText(['2', '1']);
  const points = await hall.scores();
  expect(points.blue).toBeGreaterThan(points.red);
  await expect(board.locator('.flash')).toBeHidden();
  await look(board, 'rounds-won-finished', QUICK);
});

test('while scores are hidden, the totals slide still has the rounds won', async ({ hall }) => {
  await hall.newGame({ rulebook: 'classic' });
  const board = await hall.join('scoreboard');
  await hall.send('hide_scores', { hidden: true });
  await playRound(hall, { red: { scout: 1 }, blue: {} });
  await hall.send('confirm_round');
  await playRound(hall, { red: { scout: 1 }, blue: {} });
  await hall.send('show', { screen: 'reveal', step: 3 });
  await expect(board.locator('.slide .scores .numeral')).toHaveText(['2', '0']);
  await expect(board.locator('.slide .scores p').first()).toContainText('this round');
});
