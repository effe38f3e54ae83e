// What a phone pays: the bytes of a first load, and the time from a tap to the frame that shows it.

import { chromium } from '@playwright/test';
import config from '../tests/browser/playwright.config.js';
import { Hall } from '../tests/browser/support/hall.js';
import { button, tap } from '../tests/browser/support/hands.js';

const browser = await chromium.launch(config.use.launchOptions);
const hall = new Hall(browser);
await hall.server.start();
const side = (team) => Array.from({ length: 20 }, (_, n) => `${team}-player-${n}`);
await hall.newGame({ red: side('red'), blue: side('blue') });
await hall.send('start_round', { force: true });

async function firstLoad(role) {
  const sizes = [];
  const page = await hall.join(role, {
    before: (page) => page.on('requestfinished', (request) => sizes.push(request.sizes())),
  });
  await page.waitForTimeout(500);
  const sum = async (part) => (await Promise.all(sizes)).reduce((total, size) => total + size[part], 0) / 1000;
  const [bodies, headers] = [await sum('responseBodySize'), await sum('responseHeadersSize')];
  console.log(
    `first load for ${role}: ${bodies.toFixed(1)} kB compressed in ${sizes.length} requests, and ${headers.toFixed(1)} kB of headers`,
  );
  return page;
}

await firstLoad('referee');
const captain = await firstLoad('red');
await (await captain.context().newCDPSession(captain)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
await captain.evaluate(() => {
  window.delays = [];
  // The page paints in the click's own task, so the next frame has the result. A task queued from it runs after it.
  addEventListener('pointerup', ({ timeStamp }) => {
    addEventListener(
      'click',
      () => requestAnimationFrame(() => setTimeout(() => window.delays.push(performance.now() - timeStamp))),
      { once: true },
    );
  });
});
for (const name of side('red').slice(0, 16)) {
  await tap(button(captain, name));
  await tap(captain.locator('dialog[open] .tile[data-empty="false"]').last());
  await captain.waitForTimeout(300);
}
const delays = (await captain.evaluate(() => window.delays)).sort((a, b) => a - b);
console.log(
  `tap to frame on the captain's page, CPU slowed 4×, ${delays.length} taps: p50 ${delays[delays.length >> 1].toFixed(0)} ms, most ${delays.at(-1).toFixed(0)} ms`,
);
await hall.close();
await browser.close();
