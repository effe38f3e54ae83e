// The fixture that every test uses: a server, and devices that each have a browser profile of their own.

import { randomUUID } from 'node:crypto';
import { test as base, expect } from '@playwright/test';
import { passJob, scan } from './hands.js';
import { Server } from './server.js';
import { WiFi } from './wifi.js';

export { expect };

const ANDROID = 'Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36';
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, userAgent: ANDROID };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const USUAL_DEVICE = { leader: LAPTOP, scorekeeper: LAPTOP, scoreboard: PROJECTOR };

export const RED = ['Ava', 'Ben', 'Cleo', 'Dev', 'Ella', 'Finn'];
export const BLUE = ['Gus', 'Hana', 'Ivo', 'Jo', 'Kit', 'Lena'];

/** The pages shuffle the same way in every run, so that a card which a test deals by name is always in the pool. */
function seedShuffles() {
  let seed = 2026;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/**
 * The pages take two quick taps in one place as one. Whether a test's taps are that quick must not depend on the machine,
 * so each is dated a second after the last, unless the test has called `hurry`.
 */
function paceTaps() {
  let now = 0;
  addEventListener('pointerdown', () => (now += window.msBetweenTaps ?? 1000), true);
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
}

export class Hall {
  server = new Server();
  /** A benchmark that reads the times of events turns this off. */
  pacesTaps = true;
  faults = [];
  #closing = [];

  constructor(browser) {
    this.browser = browser;
  }

  address(path = '', port = this.server.port) {
    return `http://hall.test:${port}/${path}`;
  }

  /** A game made through the API. Each player's id is their name, before it is `respelt`. */
  async newGame({ red = RED, blue = BLUE, respelt = String, ...order } = {}) {
    this.game = await this.server.call('games', this.server.hostKey, { name: 'Friday night', ...order });
    const players = Object.entries({ red, blue }).flatMap(([team, names]) =>
      names.map((name) => ({ id: name, name: respelt(name), team })),
    );
    await this.send('add_players', { players });
  }

  keyOf(role) {
    return this.game.keys[role] ?? this.game.keys.captains[role];
  }

  send(type, fields = {}, role = 'leader') {
    return this.server.call(`games/${this.game.id}/commands`, this.keyOf(role), { id: randomUUID(), type, ...fields });
  }

  async deal(hands) {
    for (const [player, card] of Object.entries(hands)) await this.send('deal', { player, card });
  }

  /** A page shows a tap before the server has it, so this first lets every page that is in range send what it holds. */
  async get(route, role = 'leader') {
    const hasSent = () =>
      !document.querySelector('.link[data-state=live]') ||
      Object.values(localStorage).every((text) => !text.includes('"state":"waiting"'));
    // A test may be holding a page's requests back, or have closed it.
    const sent = (page) => page.waitForFunction(hasSent, null, { polling: 30, timeout: 3000 }).catch(() => {});
    await Promise.all(this.#closing.flatMap((context) => context.pages?.() ?? []).map(sent));
    return this.server.call(`games/${this.game.id}/${route}`, this.keyOf(role));
  }

  async scores() {
    const { scores } = await this.get('view');
    return { red: scores.red.total, blue: scores.blue.total };
  }

  /** Waits until a page has the game as it now stands. */
  async shownOn(page) {
    const { seq } = await this.get('view');
    const has = (seq) =>
      Object.entries(localStorage).some(([key, text]) => key.endsWith(':view') && JSON.parse(text).view.seq >= seq);
    await page.waitForFunction(has, seq, { polling: 50 });
  }

  /** Opens a role's page from its code on the leader's Helpers tab. */
  async joinByCode(leader, role, kind) {
    const link = await scan(leader, role);
    expect(link).toContain(this.address());
    const page = await this.device(kind);
    await page.goto(link);
    if (!/^(Leader|Scoreboard)/.test(role)) await passJob(page);
    return page;
  }

  async device(kind) {
    const context = await this.browser.newContext({ colorScheme: 'dark', ...kind });
    this.#closing.push(context);
    await context.addInitScript(seedShuffles);
    if (this.pacesTaps) await context.addInitScript(paceTaps);
    context.on('weberror', (error) => this.faults.push(error.error().stack));
    context.on('console', (line) => /Content.Security.Policy/.test(line.text()) && this.faults.push(line.text()));
    return context.newPage();
  }

  /** Opens a role's link, with `red` and `blue` for the captains. With `wifi`, `page.wifi` is its own network. */
  async join(role, { on = USUAL_DEVICE[role] ?? PHONE, wifi = false, before, staysOnJob = false } = {}) {
    const page = await this.device(on);
    if (wifi) this.#closing.push((page.wifi = await new WiFi().open(this.server.port)));
    await before?.(page);
    const { pathname, search, hash } = new URL(this.game.links[role] ?? this.game.links.captains[role]);
    await page.goto(this.address(pathname.slice(1) + search + hash, page.wifi?.port));
    await expect(page.locator('.absent').first()).toBeHidden();
    await expect(page.locator('.link').first()).toHaveAttribute('data-state', 'live');
    if (!staysOnJob && role !== 'leader' && role !== 'scoreboard') await passJob(page);
    return page;
  }

  async close() {
    for (const thing of this.#closing) await thing.close();
    await this.server.remove();
  }
}

export const test = base.extend({
  serverEnvironment: [{}, { option: true }],
  async hall({ browser, serverEnvironment }, use) {
    const hall = new Hall(browser);
    hall.server.environment = serverEnvironment;
    await hall.server.start();
    await use(hall);
    await hall.close();
    expect(hall.faults).toEqual([]);
  },
});
