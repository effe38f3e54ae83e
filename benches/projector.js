// Frames a second on the scoreboard at 1920×1080, drawn in software, during the signals, the race and the winner.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import config from '../tests/browser/playwright.config.js';
import { expect, Hall } from '../tests/browser/support/hall.js';

const SIGNAL_MS = 1500;
const WINNER_MS = 8000;
const PILE = { scout: 8, lieutenant: 6, captain: 5, major: 4, colonel: 3, spy: 2 };

const browser = await chromium.launch(config.use.launchOptions);
const hall = new Hall(browser);

/**
 * Counts by the compositor's own record of each frame that had something new to show. A script's frame callbacks would
 * go on at 60 a second while frames were being dropped, and a still picture draws no frames at all.
 */
async function measure(name, board, play) {
  await browser.startTracing(board, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  await play();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const reports = traceEvents.filter((event) => event.name === 'PipelineReporter' && event.ph === 'b');
  const due = new Map();
  for (const { args } of reports) {
    const { state, frame_sequence: frame } = args.frame_reporter ?? args.chrome_frame_reporter;
    if (state !== 'STATE_NO_UPDATE_DESIRED') due.set(frame, due.get(frame) || state !== 'STATE_DROPPED');
  }
  const shown = [...due.values()].filter(Boolean).length;
  assert(shown > 0, `Nothing moved during ${name}`);
  console.log(`${name}: ${((60 * shown) / due.size).toFixed(1)} frames a second, ${shown} shown of ${due.size} due`);
}

try {
  await hall.server.start();
  await hall.newGame();
  await hall.send('plan_round', { late_cards: ['atom-bomb'], last: true });
  const board = await hall.join('scoreboard');

  await measure('signals', board, async () => {
    for (const [type, fields, words] of [
      ['start_round', { force: true }, 'Go!'],
      ['set_clock', { remaining_ms: 290_000 }, 'Atom Bomb'],
      ['set_clock', { remaining_ms: 60_000 }, 'One minute left'],
      ['flag', { team: 'blue' }, 'Blue took the flag'],
    ]) {
      await hall.send(type, fields);
      await sleep(SIGNAL_MS);
      await expect(board.locator('.flash')).toContainText(words);
      await expect(board.locator('.flash')).toBeHidden();
    }
  });

  for (const team of ['red', 'blue']) await hall.send('count', { team, cards: PILE });
  await measure('race', board, async () => {
    await hall.send('show', { screen: 'race', step: 1 });
    await board.waitForFunction(() => document.querySelector('[data-won=true]'), null, { polling: 500 });
  });

  await hall.send('confirm_round');
  await measure('winner', board, async () => {
    await hall.send('show', { screen: 'finale', step: 1 });
    await sleep(WINNER_MS);
  });
  await expect(board.locator('.winner')).toBeVisible();
} finally {
  await hall.close();
  await browser.close();
}
