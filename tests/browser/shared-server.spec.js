// A self-serve server behind real Caddy, under HTTPS, with nothing but phones.

import { readFileSync } from 'node:fs';
import config from './playwright.config.js';
import { Caddy } from './support/caddy.js';
import { test as base, expect, PHONE } from './support/hall.js';
import { button, goTo, passJob, press, saved, scan, skipCount, strip } from './support/hands.js';
import { look } from './support/look.js';
import { freePort } from './support/port.js';
import { WiFi } from './support/wifi.js';

const test = base.extend({
  async caddy({ hall: { server } }, use) {
    const [caddy, port] = [new Caddy(), await freePort()];
    caddy.front = `https://hall.test:${port}/`;
    await server.kill();
    await server.start('--self-serve', '--trusted-proxy', '127.0.0.1', '--public-url', caddy.front);
    try {
      await caddy.start(port, server);
      await use(caddy);
    } finally {
      await caddy.stop();
    }
  },
});

// A service worker needs the whole browser to accept the certificate, and not only its page.
const { launchOptions } = config.use;
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, '--ignore-certificate-errors'] } });

async function phoneAt(hall, address) {
  const page = await hall.device(PHONE);
  await page.goto(address);
  return page;
}

async function create(page, name) {
  await page.getByLabel('What is the evening called?').fill(name);
  await press(page, 'Create the game');
  await expect(page.locator('.checklist')).toContainText(name);
}

const listed = (page) => page.locator('.game b');
const stored = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

test('from the front page to a finished round, with a reload out of range', async ({ hall, caddy }) => {
  const leader = await phoneAt(hall, caddy.front);
  await expect(leader.getByText('30 days after its last change')).toBeVisible();
  await look(leader, 'front', { schemes: ['light'] });
  await create(leader, 'Camp');
  await expect(leader.getByLabel('Your link to this game')).toHaveValue(leader.url());
  await expect(leader.getByText('this game is deleted on')).toBeVisible();
  await look(leader, 'keep-link', { schemes: ['dark'] });
  await press(leader, 'I’ve saved my link', 'Your link to this game', 'I’ve saved my link');
  await expect(leader.getByText('Keep your link')).toBeHidden();
  await goTo(leader, 'Helpers');
  const link = await scan(leader, 'Referee');
  expect(link).toContain(`${caddy.front}referee#`);
  await expect(leader.getByText(/firewall|got through/)).toHaveCount(0);

  await press(leader, 'Scoreboard');
  const board = await phoneAt(hall, caddy.front);
  const frames = [];
  board.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)));
  await board.getByRole('link', { name: 'I have a code' }).click();
  await board.keyboard.type(await leader.locator('.code').textContent());
  await press(board, 'Join');

  const signal = await new WiFi().open(caddy.port);
  try {
    const referee = await phoneAt(hall, link.replace(`:${caddy.port}/`, `:${signal.port}/`));
    await passJob(referee);
    await press(leader, 'Close', 'Round', 'Start round 1', 'Start anyway');
    await expect(button(referee, 'Blue took the flag')).toBeEnabled();
    await expect.poll(() => referee.evaluate(async () => Boolean(await caches.match('referee')))).toBe(true);
    signal.drop();
    expect((await referee.reload()).fromServiceWorker()).toBe(true);
    await press(referee, 'Blue took the flag', 'Yes');
    await expect(referee.locator('.latest')).toContainText('Waiting');
    signal.restore();
    await saved(referee);
    await skipCount(leader);
    await expect(strip(referee)).toContainText('Round 2 of 4');
  } finally {
    signal.close();
  }
  await expect(board.locator('.live .scores .numeral')).toHaveText(['≈0', '≈750']);
  expect(frames.join()).toContain('"ended_by":"flag"');
});

test('a browser reuses, exports and deletes its own games, and forgets those that are gone', async ({
  hall,
  caddy,
}) => {
  await hall.newGame();
  const leader = await phoneAt(hall, caddy.front);
  await expect(leader.getByText('This browser has no games yet')).toBeVisible();
  await leader.getByLabel('Paste a game’s link').fill(`Here it is: ${hall.game.links.leader.replace('http://', '')}.`);
  await look(leader, 'front-paste', { schemes: ['light'] });
  await press(leader, 'Open');
  await leader.getByRole('link', { name: 'All games' }).click();
  await expect(listed(leader)).toHaveText(['Friday night']);
  const earlier = leader.getByLabel('Start from an earlier game');
  await earlier.evaluate((field) => field.scrollIntoView({ block: 'end' }));
  await leader.evaluate(() => scrollBy(0, -80));
  const [field, createButton] = [await earlier.boundingBox(), await button(leader, 'Create the game').boundingBox()];
  expect(createButton.y).toBeGreaterThan(field.y + field.height);
  await look(leader, 'front-earlier', { schemes: ['light'] });
  await earlier.selectOption(hall.game.id);
  await create(leader, 'Saturday');
  await leader.goto(caddy.front);
  await expect(listed(leader)).toHaveText(['Saturday', 'Friday night']);
  await expect(leader.locator('.game').first()).toContainText(/12 players.*Kept until/);
  await look(leader, 'front-games', { schemes: ['dark'] });

  const download = leader.waitForEvent('download');
  await press(leader, 'Export Saturday');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Cleo');
  await press(leader, 'Delete Saturday', 'Delete');
  await expect(listed(leader)).toHaveText(['Friday night']);

  expect(await stored(leader)).toContain('Cleo');
  const asHost = { headers: { Authorization: `Bearer ${hall.server.hostKey}` } };
  expect(await caddy.status('DELETE', `/api/games/${hall.game.id}`, asHost)).toBe(204);
  await leader.reload();
  await expect(leader.getByText('This browser has no games yet')).toBeVisible();
  expect(await stored(leader)).not.toMatch(new RegExp(`Cleo|Friday|Saturday|${hall.game.id}`));

  await press(leader, 'Watch a demo');
  await expect(leader.locator('.phone')).toHaveCount(2);
  await look(leader, 'front-demo', { schemes: [] });
  await leader.getByRole('link', { name: 'Back to your games' }).click();
  await expect(leader.getByText('This browser has no games yet')).toBeVisible();
});

test('each client has an allowance of its own, whatever address it claims', async ({ hall, caddy }) => {
  const order = (from, claimed) =>
    caddy.status('POST', '/api/games', { from, headers: { 'X-Forwarded-For': claimed }, body: { name: 'x' } });
  for (let n = 0; n < 20; n += 1) expect(await order('127.0.0.2', `192.0.2.${n}`)).toBe(201);
  expect(await order('127.0.0.2', '192.0.2.99')).toBe(429);
  expect(await order('127.0.0.3', '127.0.0.2')).toBe(201);

  for (let n = 0; n < 20; n += 1) await order('127.0.0.1', '');
  const visitor = await phoneAt(hall, caddy.front);
  await press(visitor, 'Create the game');
  await expect(visitor.getByText('Too many games have been made from this network')).toBeInViewport();
  await look(visitor, 'front-refused', { schemes: [] });
});
