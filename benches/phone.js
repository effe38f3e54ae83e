// What a phone pays: the bytes and time of a first load, the time from a tap to the frame that shows it, and the time that a full
// outbox takes to be saved. The times are taken on a slow phone with a poor connection.

import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import config from '../tests/browser/playwright.config.js';
import { expect, Hall, PHONE } from '../tests/browser/support/hall.js';
import { stockOutbox } from '../tests/browser/support/outbox.js';

const ROUND_TRIP_MS = 300;
const BYTES_A_SECOND = 1_000_000 / 8;
const CPU_SLOWDOWN = 4;
const TAPS = 64;
const REPORTS = 100;
const RETURNS = 5;

const browser = await chromium.launch(config.use.launchOptions);
const hall = new Hall(browser);
hall.pacesTaps = false;
const side = (team) => Array.from({ length: 20 }, (_, n) => `${team}-${n + 10}`);
const players = side('red');
const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

async function startGame(language = 'en') {
  await hall.newGame({ language, red: players, blue: side('blue') });
  await hall.send('start_round', { force: true });
}

/** From asking for the page, with nothing cached, until it shows the game. */
async function firstLoad(role, language) {
  await startGame(language);
  const sizes = [];
  const before = async (page) => {
    page.on('requestfinished', (request) => sizes.push(request.sizes()));
    await slowDown(page);
    await page.addInitScript(() => {
      const shown = () => document.querySelector('main > [data-with=page]:not([hidden])');
      const watch = () => (shown() ? (window.shownAt = performance.now()) : requestAnimationFrame(watch));
      watch();
    });
  };
  const page = await hall.join(role, { before, staysOnJob: true });
  await page.waitForTimeout(1000);
  const ms = await page.evaluate(() => window.shownAt);
  assert(ms > 3 * ROUND_TRIP_MS, `The network is not slowed: ${ms} ms`);
  const sum = async (part) => (await Promise.all(sizes)).reduce((total, size) => total + size[part], 0) / 1000;
  const [bodies, headers] = [await sum('responseBodySize'), await sum('responseHeadersSize')];
  console.log(
    `first load for ${role}, in ${language}: ${seconds(ms)}, ${bodies.toFixed(1)} kB compressed in ${sizes.length} requests, and ${headers.toFixed(1)} kB of headers`,
  );
  await page.close();
}

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}

/** Posts each body from the page, one after another, and gives the time taken and the statuses. */
function postInTurn(page, bodies) {
  const post = async ([path, key, bodies]) => {
    const [start, statuses] = [performance.now(), []];
    for (const body of bodies) {
      const headers = { Authorization: `Bearer ${key}` };
      const response = await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) });
      await response.text();
      statuses.push(response.status);
    }
    return { ms: performance.now() - start, statuses };
  };
  return page.evaluate(post, [`api/games/${hall.game.id}/commands`, hall.keyOf('red'), bodies]);
}

/** The captain of a new game. It fails unless the page's own requests are slowed as they should be. */
async function slowCaptain() {
  await startGame();
  const page = await hall.join('red', { wifi: true });
  await slowDown(page);
  const [small, large] = [await postInTurn(page, ['']), await postInTurn(page, [' '.repeat(BYTES_A_SECOND)])];
  assert(small.ms >= ROUND_TRIP_MS && large.ms >= 1000, `The network is not slowed: ${small.ms} and ${large.ms} ms`);
  return page;
}

/** By position, so that none of Playwright's own scripts runs in the page during the tap. */
async function touch(target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await sleep(200);
  await target.page().touchscreen.tap(x + width / 2, y + height / 2);
  await sleep(250);
}

async function tapToResponse() {
  const captain = await slowCaptain();
  await captain.evaluate(() => {
    window.delays = [];
    let lifted = 0;
    addEventListener('pointerup', ({ timeStamp }) => (lifted = timeStamp));
    // The page paints in the task that handles the tap, so the next frame has the result. A message sent from that frame
    // arrives after it. The tap is handled at `touchend` if that is cancelled, and otherwise at the click.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => window.delays.push(performance.now() - data);
    const timeNextFrame = () => requestAnimationFrame(() => port2.postMessage(lifted));
    addEventListener('touchend', (event) => event.defaultPrevented && timeNextFrame());
    addEventListener('click', timeNextFrame);
  });
  const plainCards = 'dialog[open] .tile[data-empty="false"]:enabled:not([aria-label^="General"])';
  for (let deal = 0; deal < TAPS / 2; deal++) {
    await touch(captain.locator('.players button').nth(deal % players.length));
    await touch(captain.locator(plainCards).last());
  }
  await expect(captain.locator('.latest')).toContainText('Saved');
  const delays = await captain.evaluate(() => window.delays);
  assert.equal(delays.length, TAPS);
  const [p50, p95, most] = [0.5, 0.95, 1].map((share) => percentile(delays, share).toFixed(0));
  console.log(`tap to response on the captain's page, ${TAPS} taps: p50 ${p50} ms, p95 ${p95} ms, most ${most} ms`);
  await captain.close();
}

const deals = Array.from({ length: REPORTS }, (_, n) => ({
  type: 'deal',
  player: players[n % players.length],
  card: 'scout',
}));

/** From the network coming back, which the page is not told of, until it shows that nothing waits. */
async function timeToSave(awayMs) {
  const captain = await slowCaptain();
  captain.wifi.drop();
  const commands = await stockOutbox(captain, deals);
  await expect(captain.locator('.link').first()).toContainText(`${REPORTS} waiting`);
  await captain.evaluate(() => {
    const latest = document.querySelector('.latest .press');
    window.savedAt = new Promise((resolve) => {
      const check = () => latest.dataset.state === 'saved' && requestAnimationFrame(() => resolve(Date.now()));
      new MutationObserver(check).observe(latest, { attributes: true });
    });
  });
  await sleep(awayMs);
  const backAt = Date.now();
  captain.wifi.restore();
  const savedAt = await captain.evaluate(() => window.savedAt);
  await expect(captain.locator('.refusal')).toBeHidden();
  assert.deepEqual(Object.values((await hall.get('view', 'red')).answered), [commands.at(-1).id]);
  await captain.close();
  return savedAt - backAt;
}

async function backInRange() {
  const times = [];
  // Each return falls at another point between two of the page's tries.
  for (let run = 0; run < RETURNS; run++) times.push(await timeToSave(1500 + (run * 1000) / RETURNS));
  const envelope = { round: 1, after_start: true, force: true, age_ms: 10_000, device: randomUUID() };
  const singly = await postInTurn(
    await slowCaptain(),
    deals.map((deal) => ({ ...deal, ...envelope, id: randomUUID() })),
  );
  assert(singly.statuses.every((status) => status === 200));
  const [median, most] = [percentile(times, 0.5), percentile(times, 1)];
  console.log(
    `${REPORTS} waiting reports saved, ${RETURNS} returns to range: median ${seconds(median)}, most ${seconds(most)}`,
  );
  console.log(`the same, one request at a time: ${seconds(singly.ms)}, ${(singly.ms / median).toFixed(1)}× as long`);
}

/** Four rounds of 125 commands, all from a leader who was also the referee and both captains. */
function wholeEvening() {
  const during = (n) => {
    const [team, other] = n % 2 ? ['red', 'blue'] : ['blue', 'red'];
    if (n % 3) return { type: 'deal', player: side(team)[n % 20], card: 'scout', force: true };
    return { type: 'tag', tagger: { team, card: 'major' }, tagged: { team: other, card: 'scout' } };
  };
  const commandsOfRound = [
    { type: 'start_round', force: true },
    ...Array.from({ length: 120 }, (_, n) => during(n)),
    { type: 'end_round' },
    { type: 'count', team: 'red', cards: { scout: 8, major: 1 } },
    { type: 'count', team: 'blue', cards: { scout: 7 } },
    { type: 'confirm_round' },
  ];
  return [1, 2, 3, 4].flatMap((round) => commandsOfRound.map((command) => ({ ...command, round })));
}

/** From the network coming back until the leader's page has nothing waiting. */
async function timeToSaveEvening(awayMs) {
  const [evening, apartMs] = [wholeEvening(), 10];
  await hall.newGame({ red: players, blue: side('blue') });
  const leader = await hall.join('leader', { on: PHONE, wifi: true });
  leader.wifi.drop();
  // The game must be older than its first tap.
  await sleep(10_000 + evening.length * apartMs);
  await stockOutbox(leader, evening, undefined, apartMs);
  await expect(leader.locator('.link').first()).toContainText(`${evening.length} waiting`);
  await slowDown(leader);
  await leader.evaluate(() => {
    const link = document.querySelector('.link');
    window.savedAt = new Promise((resolve) => {
      const check = () => link.textContent.trim() === 'Connected' && requestAnimationFrame(() => resolve(Date.now()));
      new MutationObserver(check).observe(link, { subtree: true, childList: true, characterData: true });
    });
  });
  await sleep(awayMs);
  const backAt = Date.now();
  leader.wifi.restore();
  const savedAt = await leader.evaluate(() => window.savedAt);
  const { phase, scores, review } = await hall.get('view');
  assert.deepEqual([phase, scores.red.total, scores.blue.total, review], ['finished', 2400, 1400, []]);
  await leader.close();
  return savedAt - backAt;
}

async function backFromTheWoods() {
  const times = [];
  for (let run = 0; run < RETURNS; run++) times.push(await timeToSaveEvening(1500 + (run * 1000) / RETURNS));
  const [median, most] = [0.5, 1].map((share) => seconds(percentile(times, share)));
  console.log(
    `an evening of ${wholeEvening().length} commands saved, ${RETURNS} returns: median ${median}, most ${most}`,
  );
}

try {
  await hall.server.start();
  console.log(
    `with ${ROUND_TRIP_MS} ms round trips, ${(BYTES_A_SECOND * 8) / 1e6} Mbit/s and the CPU slowed ${CPU_SLOWDOWN}×:`,
  );
  for (const role of ['referee', 'leader']) await firstLoad(role, 'en');
  for (const language of ['en', 'nl', 'de', 'fr', 'es']) await firstLoad('red', language);
  await tapToResponse();
  await backInRange();
  await backFromTheWoods();
} finally {
  await hall.close();
  await browser.close();
}
