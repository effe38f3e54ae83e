// Makes the README's pictures from the demo.

import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import config from './playwright.config.js';
import build from './support/build.js';
import { saveCardPicture } from './support/card-picture.js';
import { Hall, PHONE } from './support/hall.js';
import { tag } from './support/hands.js';

build();
const browser = await chromium.launch(config.use.launchOptions);
const hall = new Hall(browser);
await hall.server.start();
hall.game = await hall.server.call('demo', hall.server.hostKey, { beat_ms: 100 });
const pages = {
  scoreboard: await hall.join('scoreboard', { on: { viewport: { width: 1280, height: 720 } } }),
  captain: await hall.join('red'),
  referee: await hall.join('referee'),
  leader: await hall.join('leader', { on: PHONE }),
};
await pages.scoreboard.locator('.caption', { hasText: /Atom Bomb in [1-4]:/ }).waitFor({ timeout: 120_000 });
// A person at a job holds the simulation of it still.
for (const role of ['leader', 'red', 'blue', 'referee'])
  await hall.send('name_device', { device: 'camera', name: 'Camera' }, role);
await tag(pages.referee, 'Red Major', 'Blue Scout');
await pages.scoreboard.waitForTimeout(11_000);
const pathOf = (name) => fileURLToPath(new URL(`../../docs/pictures/${name}.png`, import.meta.url));
for (const [name, page] of Object.entries(pages)) await page.screenshot({ path: pathOf(name) });

await hall.newGame();
await saveCardPicture(hall, pathOf('cards'));

await hall.send('plan_round', { last: true });
await hall.send('start_round', { force: true });
await hall.send('flag', { team: 'blue' });
await hall.send('count', { team: 'red', cards: { marshall: 1, major: 2, captain: 2, lieutenant: 1, scout: 3 } });
await hall.send('count', { team: 'blue', cards: { spy: 1, captain: 1, bomb: 1, scout: 4 }, flag: true });
const board = await hall.join('scoreboard', { on: { viewport: { width: 960, height: 540 } } });
await hall.send('show', { screen: 'race', step: 1 });
await board.locator('[data-what=flag]').first().waitFor({ timeout: 60_000 });
await board.waitForTimeout(600);
await board.screenshot({ path: pathOf('race') });
await hall.send('confirm_round');
await hall.send('show', { screen: 'finale', step: 1 });
await board.waitForTimeout(4000);
await board.screenshot({ path: pathOf('winner') });
await hall.close();
await browser.close();
