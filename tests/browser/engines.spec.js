// A short round in real Firefox and WebKit. With SHOTS=1 it saves what they show.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { ENGINES } from './support/engines.js';
import { expect, test } from './support/hall.js';
import { WiFi } from './support/wifi.js';

/** The middle of the last button that begins with these words, once nothing covers it. Runs in the page. */
function spotOf(words, within) {
  const buttons = [...document.querySelectorAll(`${within} button:enabled`)].filter(
    // A card's tile has its number before its name.
    (button) =>
      (button.ariaLabel || button.innerText)
        .trim()
        .replace(/^\d+\n+/, '')
        .startsWith(words) && button.offsetWidth > 0,
  );
  for (const button of buttons.reverse()) {
    button.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = button.getBoundingClientRect();
    const spot = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (button.contains(document.elementFromPoint(...spot))) return spot;
  }
  return null;
}

function handsOn(browser, name) {
  const textOf = (selector) =>
    browser.evaluate((selector) => document.querySelector(selector)?.innerText ?? '', selector);
  const shows = (selector, words) => expect.poll(() => textOf(selector), { timeout: 30_000 }).toMatch(words);
  const passJob = async () => {
    await shows('main', /\S/);
    await browser.evaluate(() => [...document.querySelectorAll('.job:not([hidden]) .row')].pop()?.click());
  };
  return {
    shows,
    async open(link, port, size) {
      const { pathname, hash } = new URL(link);
      await browser.resize(...size);
      await browser.goto(`http://127.0.0.1:${port}${pathname}${hash}`);
      if (pathname !== '/print') await shows('.link', /Connected/i);
      if (['/captain', '/referee'].includes(pathname)) await passJob();
    },
    async press(words, within = '') {
      let spot;
      await expect.poll(async () => (spot = await browser.evaluate(spotOf, words, within)), words).not.toBeNull();
      await browser.click(...spot);
      // Anything sooner in the same place would be a double tap.
      await sleep(400);
    },
    async picture(screen) {
      const picture = Buffer.from(await browser.screenshot());
      if (process.env.SHOTS) {
        mkdirSync(new URL('shots', import.meta.url), { recursive: true });
        writeFileSync(new URL(`shots/${name}-${screen}.png`, import.meta.url), picture);
      }
      return PNG.sync.read(picture);
    },
  };
}

const PHONE = [390, 780];
const PROJECTOR = [1280, 720];

for (const [name, launch] of Object.entries(ENGINES)) {
  const inEngine = test.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async engine({}, use) {
      const engine = await launch();
      await use(engine);
      await engine.close();
    },
  });

  inEngine(`a round with a cut network is played in ${name}`, async ({ hall, engine }) => {
    const { open, press, shows, picture } = handsOn(engine, name);
    const { port } = hall.server;
    await hall.newGame();
    await hall.deal({ Ben: 'general', Gus: 'general', Hana: 'scout' });
    const { links } = hall.game;

    await open(links.leader, port, PHONE);
    await press('Start round 1');
    await press('Start anyway');
    await shows('.top', /Playing|Go/);
    await picture('leader');

    const wifi = await new WiFi().open(port);
    try {
      await open(links.captains.red, wifi.port, PHONE);
      await press('Ava');
      await picture('hand');
      await press('Major,');
      await shows('.latest', /Saved/);
      wifi.drop();
      await shows('.link', /Offline/i);
      await press('Ava');
      await press('Scout,');
      await shows('.link', /1 waiting/i);
      await shows('.players', /Ava\s+Scout/);
      await picture('captain');
      wifi.restore();
      await shows('.latest', /Saved/);
    } finally {
      wifi.close();
    }

    await open(links.referee, port, PHONE);
    await press('Colonel', '.side:first-of-type');
    await press('Scout', '.side:last-of-type');
    await shows('.latest', /Saved/);
    await picture('referee');

    await open(links.leader, port, PHONE);
    await press('End the round');
    await press('End', 'dialog');
    await shows('.top', /over|Blow/);
    const { cards } = (await hall.get('rulebook')).rulebook;
    const [scout, major] = ['scout', 'major'].map((id) => cards.find((card) => card.id === id).points);
    await expect.poll(() => hall.scores()).toEqual({ red: scout, blue: major });

    await open(links.scoreboard, port, PROJECTOR);
    await shows('.scores', new RegExp(`${scout}[^]*${major}`));
    await picture('scoreboard');
    const fits = () =>
      [...document.querySelectorAll('.scores .numeral')].map((box) => box.style.getPropertyValue('--fit'));
    expect(await engine.evaluate(fits)).toEqual(['1', '1']);

    if (engine.pdf) {
      await open(links.leader.replace('/leader', '/print'), port, PROJECTOR);
      await shows('.papers', /General/);
      const pages = execFileSync('pdftotext', ['-', '-'], { input: await engine.pdf(), encoding: 'utf8' }).split('\f');
      const papers = await engine.evaluate(() => document.querySelectorAll('.paper').length);
      expect(pages.slice(0, -1).map((page) => page.trim() !== '')).toEqual(Array(papers).fill(true));
    }

    await hall.newGame({ red: ['Ava'], blue: ['Gus'], mode: 'floor' });
    await open(hall.game.links.scoreboard, port, PROJECTOR);
    await shows('.floor', /10/);
    const { data, width } = await picture('floor');
    const square = await engine.evaluate(() =>
      document.querySelector('.floor tbody td').getBoundingClientRect().toJSON(),
    );
    // Across the first two squares of the empty board, the line between them is of another colour.
    const y = Math.round(square.y + square.height / 2);
    const across = Array.from(
      { length: Math.floor(square.width) },
      (_, step) => Math.round(square.x + square.width / 2) + step,
    );
    expect(new Set(across.map((x) => data[4 * (y * width + x)])).size).toBeGreaterThan(1);
  });
}
