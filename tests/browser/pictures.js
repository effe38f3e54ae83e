// Makes the README's pictures from the demo, and its ready-made kit.

import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import config from './playwright.config.js';
import build from './support/build.js';
import { saveCardPicture } from './support/card-picture.js';
import { Hall, LAPTOP, PHONE } from './support/hall.js';
import { tag } from './support/hands.js';

build();
const browser = await chromium.launch(config.use.launchOptions);
const hall = new Hall(browser);
await hall.server.start();
hall.game = await hall.server.call('demo', hall.server.hostKey, { beat_ms: 100 });
const pages = {
  scoreboard: await hall.join('scoreboard', { on: { viewport: { width: 1280, height: 720 } } }),
  captain: await hall.join('red', { staysOnJob: true }),
  referee: await hall.join('referee', { staysOnJob: true }),
  leader: await hall.join('leader', { on: PHONE }),
};
const blue = await hall.join('blue', { staysOnJob: true });
await pages.scoreboard.locator('.caption', { hasText: /Atom Bomb in [1-4]:/ }).waitFor({ timeout: 120_000 });
// A person at a job holds the simulation of it still.
for (const [role, page] of Object.entries({ leader: pages.leader, red: pages.captain, blue, referee: pages.referee })) {
  const device = await page.evaluate(() => JSON.parse(localStorage.getItem('human-stratego:1:device:id')));
  await hall.send('name_device', { device, name: 'Camera' }, role);
}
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

// The team lists and the join slips belong to one game, so they are left out.
await hall.newGame({ name: 'Human Stratego' });
const kit = await hall.device(LAPTOP);
await kit.goto(hall.address(`print#game=${hall.game.id}&paper=kit&key=${hall.keyOf('leader')}`));
for (const name of [/team lists/i, /slips/i]) await kit.getByRole('switch', { name }).click();
await kit.pdf({ path: fileURLToPath(new URL('../../docs/kit.pdf', import.meta.url)), format: 'A4' });
await hall.close();
await browser.close();
