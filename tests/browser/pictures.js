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
for (const [name, page] of Object.entries(pages)) {
  await page.screenshot({ path: fileURLToPath(new URL(`../../docs/pictures/${name}.png`, import.meta.url)) });
}
await hall.newGame();
await saveCardPicture(hall, fileURLToPath(new URL('../../docs/pictures/cards.png', import.meta.url)));
await hall.close();
await browser.close();
