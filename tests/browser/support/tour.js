// A tour of the screens that reads no words, so that it can be taken in any language. It goes by the API and by selectors.

import { expect, test } from './hall.js';
import { passJob } from './hands.js';

const ROLES = ['leader', 'red', 'referee', 'scorekeeper', 'scoreboard'];
const TABS = ['round', 'teams', 'helpers', 'rules'];

const duel = (tagger, tagged) => ({ tagger: { team: 'red', ...tagger }, tagged: { team: 'blue', ...tagged } });
const tab = (name) => `.tabs button:nth-of-type(${TABS.indexOf(name) + 1})`;

export class Tour {
  #pages = [];

  /**
   * `watch` is given each page before it opens, and `inspect` after each step. `device` is asked for by role, or with
   * none for the other pages. `respelt` changes whatever is typed.
   */
  constructor(hall, { watch, device, inspect = async () => {}, respelt = String }) {
    Object.assign(this, { hall, watch, device, inspect, respelt });
  }

  async gather(roles = ROLES) {
    const pages = {};
    for (const role of roles) {
      const page = await this.hall.join(role, { on: this.device(role), before: this.watch, staysOnJob: true });
      pages[role] = page;
      if (role === 'leader' || role === 'scoreboard') continue;
      await this.press(page, '[data-tap=openRules]');
      await expect(page.locator('.reading section').first()).toBeVisible();
      await this.inspect(page);
      await passJob(page);
    }
    this.#pages = Object.values(pages);
    return pages;
  }

  /** Waits until every role's page shows what it did. */
  async send(...command) {
    await this.hall.send(...command);
    await Promise.all(this.#pages.map((page) => this.hall.shownOn(page).then(() => this.inspect(page))));
  }

  async open(path) {
    const page = await this.hall.device(this.device());
    await this.watch(page);
    await page.goto(this.hall.address(path));
    return page;
  }

  /** Presses the first that shows of each. */
  async press(page, ...selectors) {
    for (const selector of selectors) {
      await page.locator(`${selector}:visible:enabled`).first().dispatchEvent('click');
      await this.inspect(page);
    }
  }

  async pressEach(page, selector) {
    await expect(page.locator(`${selector}:visible`).first()).toBeVisible();
    for (const button of await page.locator(`${selector}:visible`).all()) {
      await button.dispatchEvent('click');
      await this.inspect(page);
    }
  }

  /** Presses what opens a sheet, and closes it again. */
  async peek(page, ...selectors) {
    await this.press(page, ...selectors);
    await expect(page.locator('dialog[open]')).toBeVisible();
    await this.inspect(page);
    await this.press(page, 'dialog[open] [data-tap=close]');
  }

  async everySlide(screen) {
    await this.send('show', { screen });
    const { titles } = (await this.hall.get('view')).show;
    expect(titles.length).toBeGreaterThan(1);
    for (let step = 1; step < titles.length; step++) await this.send('show', { screen, step });
    await this.send('show', { screen: 'live' });
  }

  async print(paper) {
    const { search, hash } = new URL(this.hall.game.links.leader);
    const page = await this.open(`print${search}${hash}&paper=${paper}`);
    await expect(page.locator('.papers > *').first()).toBeVisible();
    await this.inspect(page);
    return page;
  }
}

export async function setUpAnEvening(tour) {
  const { hall } = tour;
  await hall.deal({ Ava: 'general' });
  const { leader } = await tour.gather(['leader', 'scoreboard']);
  await tour.peek(leader, '.checklist .row:nth-of-type(2)');
  for (const place of [1, 2, 3]) await tour.peek(leader, `.hero .others button:nth-of-type(${place})`);
  await tour.peek(leader, tab('teams'), '.squad .members button');
  await tour.peek(leader, '.squad header button');
  await leader.locator('.roster textarea').fill(['Mia', 'Noor', 'Mia', 'Ava'].map(tour.respelt).join('\n'));
  await leader.locator('.roster form:has(textarea)').evaluate((form) => form.requestSubmit());
  await tour.peek(leader);

  await tour.peek(leader, tab('rules'), '[data-tap=change]', '.card-row button');
  await tour.peek(leader, '[aria-labelledby=exceptions-title] .row');
  await leader.locator('[aria-labelledby=evening-title] input[inputmode]').first().fill('?');
  await expect(leader.locator('.changes li').first()).toBeVisible();
  await tour.press(leader, '.changes button', 'dialog[open] [data-tone=danger]');

  await tour.peek(leader, tab('helpers'), '.invites button');
  await tour.peek(leader, '.invites button:last-of-type');
  await tour.press(leader, '[data-tap=askForHelp]', tab('round'), '[data-place=screen]');
  await tour.everySlide('briefing');
  return tour.print('kit');
}

export async function playAnEvening(tour) {
  const { hall } = tour;
  const { leader, red, referee, scorekeeper } = await tour.gather();
  await hall.deal({ Ava: 'general', Ben: 'marshall', Cleo: 'scout', Gus: 'general', Hana: 'major', Ivo: 'spy' });
  await tour.send('ready', { team: 'blue' });
  await tour.peek(red, '.player');
  await tour.send('set_options', { show_names: true, show_ranks: true });
  await tour.send('plan_round', { late_cards: ['atom-bomb'] });
  await tour.send('start_round', { force: true, in_ms: 30_000 });
  await tour.send('cancel_start');
  await tour.send('start_round', { force: true });

  await test.step('play', async () => {
    await tour.send('tag', duel({ card: 'marshall', player: 'Ben' }, { card: 'major', player: 'Hana' }), 'referee');
    await tour.send('tag', { ...duel({ card: 'marshall' }, { card: 'major' }), device: 'second-phone' }, 'referee');
    await tour.send('deal', { player: 'Cleo', card: 'colonel' }, 'red');
    await tour.send('adjust', { team: 'blue', points: 77, reason: tour.respelt('Helped') });
    await tour.press(referee, '.side:first-of-type .tile:nth-of-type(3)', '.side:last-of-type .tile:nth-of-type(7)');
    await expect(referee.locator('.latest .press')).toHaveAttribute('data-state', 'saved');
    await tour.peek(referee, '.side header button');
    await tour.peek(referee, '.masthead .link');
    await tour.pressEach(referee, '.tags > .segments button');
    await tour.peek(red, '.base > .jobs button');
    await tour.peek(red, '[data-tap=openMore]');
    await tour.pressEach(red, '.ways .segments button');
    await tour.press(red, '.ways .segments button');
    await tour.press(leader, tab('helpers'), '[data-place=field]');
    await tour.pressEach(leader, '.posts button');
    await tour.press(leader, tab('round'));
    await tour.send('set_clock', { remaining_ms: 299_000 });
    await tour.send('call_in');
    await tour.send('mark_present', { player: 'Ava', present: true });
    await tour.send('end_call');
  });

  await test.step('a refusal', async () => {
    await red.route('**/commands', (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), type: 'deal', player: 'Ava', card: 'none' } }),
    );
    await tour.press(red, '[data-tap=openMore]', 'dialog[open] .stack button');
    await red.locator('dialog[open] input').fill(tour.respelt('Mia'));
    await red.keyboard.press('Enter');
    await expect(red.locator('.refusal')).toBeVisible();
    await red.unrouteAll();
  });

  await test.step('counting', async () => {
    await tour.send('flag', { team: 'red' });
    await tour.send('count', { team: 'blue', cards: { scout: 2, captain: 1 } }, 'blue');
    await expect(scorekeeper.locator('.doubt').first()).toBeVisible();
    await tour.peek(scorekeeper, '.standing .wrap button:first-child');
    await tour.peek(scorekeeper, '.standing .wrap button:last-child');
    await tour.press(scorekeeper, '.rounds button');
    await expect(scorekeeper.locator('dialog[open] .part').first()).toBeVisible();
    await tour.peek(scorekeeper);
    await tour.press(leader, '[data-place=score]', '.cover', tab('round'), '.hero .big');
    await tour.everySlide('reveal');
    await tour.everySlide('race');
    await tour.send('show', { screen: 'teams' });
  });

  await tour.send('finish');
  await tour.everySlide('finale');
  await tour.print('report');
}

export async function playOnTheFloor(tour) {
  const { hall } = tour;
  const { leader, red, blue } = await tour.gather([...ROLES, 'blue']);
  await tour.everySlide('briefing');
  for (const captain of [red, blue]) {
    await tour.press(captain, '.bout .jobs [data-tone=go]');
    await expect(captain.locator('.latest .press')).toHaveAttribute('data-state', 'saved');
  }
  await tour.send('start_round');
  for (let moves = 0; moves < 8; moves++) {
    const { turn } = await hall.get('view');
    if (!turn) break;
    // The move that ends deepest among the other side, so that there is soon an attack.
    const depth = ({ to }) => Number(to.slice(1)) * (turn === 'red' ? 1 : -1);
    const legal = Object.entries((await hall.get('view', turn)).floor.legal_moves);
    const [move] = legal
      .flatMap(([from, ends]) => ends.map((to) => ({ from, to })))
      .sort((a, b) => depth(b) - depth(a));
    await tour.press({ red, blue }[turn], `[data-square=${move.from}]`);
    await tour.send('move', move, turn);
  }
  if ((await hall.get('view')).turn) await tour.send('resign', { team: 'red' });
  await tour.pressEach(leader, '.tabs button');
  await tour.press(leader, tab('helpers'), '[data-place=field]', tab('round'), '[data-place=screen]');
  await tour.print('kit');
}

export async function visitTheLobby(tour) {
  const { hall } = tour;
  const join = await tour.open('');
  await join.locator('input').fill('0');
  await join.keyboard.press('Enter');
  await expect(join.locator('.notice[role=alert]')).toBeVisible();

  const locked = await tour.open('host#key=wrong');
  await expect(locked.locator('main > .notice[role=alert]')).toBeVisible();
  const host = await tour.open(`host#key=${hall.server.hostKey}`);
  await tour.press(host, '[data-tap=showOtherWays]');
  await tour.peek(host, '.game button');
  const shutOut = await tour.open(`referee#game=${hall.game.id}&key=wrong`);
  await expect(shutOut.locator('.absent p').first()).not.toBeEmpty();

  const { id, keys } = await hall.server.call('demo', hall.server.hostKey, {});
  const demo = await tour.open(`demo#game=${id}&key=${keys.leader}`);
  await expect(demo.locator('.phone').first()).toBeVisible();
}
