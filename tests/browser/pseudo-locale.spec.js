// No text bypasses the catalogue. The server words every message without the letters a to z and all names are Greek,
// so none of those letters may show. Since no words can be read, the pages are driven by the API and by selectors.

import { readFileSync } from 'node:fs';
import { EnglishFinder, inGreek } from './support/english.js';
import { expect, LAPTOP, test as base } from './support/hall.js';

const test = base.extend({
  serverEnvironment: { HUMAN_STRATEGO_PSEUDO_LOCALE: '1' },
  // eslint-disable-next-line no-unused-vars -- It is named so that its pages are still open at the end.
  async english({ hall }, use) {
    const english = new EnglishFinder();
    await use(english);
    expect(await english.found()).toEqual([]);
  },
});

/** The browser words dates itself. */
const DEVICE = { ...LAPTOP, locale: 'el-GR', reducedMotion: 'reduce' };
const ROLES = ['leader', 'red', 'referee', 'scorekeeper', 'scoreboard'];
const TABS = ['round', 'teams', 'rules', 'helpers', 'screen', 'score', 'stand-in'];

const duel = (tagger, tagged) => ({ tagger: { team: 'red', ...tagger }, tagged: { team: 'blue', ...tagged } });
const tab = (name) => `.tabs button:nth-of-type(${TABS.indexOf(name) + 1})`;

function newGame(hall, preset, order) {
  const toml = readFileSync(new URL(`../../static/rulebooks/${preset}.toml`, import.meta.url), 'utf8');
  const rulebook = toml.replace(/(?<=^name = ").*(?=")/gm, inGreek);
  return hall.newGame({ name: inGreek('Friday night'), rulebook_toml: rulebook, respelt: inGreek, ...order });
}

/** Each role's page, and `send`, which waits until they all show what it did. */
async function gather(hall, english, roles = ROLES) {
  const pages = {};
  for (const role of roles) pages[role] = await hall.join(role, { on: DEVICE, before: english.watch });
  const send = async (...command) => {
    await hall.send(...command);
    await Promise.all(Object.values(pages).map((page) => hall.shownOn(page)));
  };
  return { ...pages, send };
}

async function open(hall, english, path) {
  const page = await hall.device(DEVICE);
  await english.watch(page);
  await page.goto(hall.address(path));
  return page;
}

/** Presses the first that shows of each. With no pointer, two presses in one place are not taken for a double tap. */
async function press(page, ...selectors) {
  for (const selector of selectors) await page.locator(`${selector}:visible:enabled`).first().dispatchEvent('click');
}

async function pressEach(page, selector) {
  await expect(page.locator(`${selector}:visible`).first()).toBeVisible();
  for (const button of await page.locator(`${selector}:visible`).all()) await button.dispatchEvent('click');
}

/** Presses what opens a sheet, and closes it again. */
async function peek(page, ...selectors) {
  await press(page, ...selectors);
  await expect(page.locator('dialog[open]')).toBeVisible();
  await press(page, 'dialog[open] [data-tap=close]');
}

async function everySlide(hall, send, screen) {
  await send('show', { screen });
  const { titles } = (await hall.get('view')).show;
  expect(titles.length).toBeGreaterThan(1);
  for (let step = 1; step < titles.length; step++) await send('show', { screen, step });
  await send('show', { screen: 'live' });
}

async function print(hall, english, paper) {
  const page = await open(hall, english, `print#game=${hall.game.id}&key=${hall.keyOf('leader')}&paper=${paper}`);
  await expect(page.locator('.papers > *').first()).toBeVisible();
}

test('the leader sets up an evening', async ({ hall, english }) => {
  await newGame(hall, 'human-stratego');
  await hall.deal({ Ava: 'general' });
  const { leader, send } = await gather(hall, english, ['leader', 'scoreboard']);
  await peek(leader, '.hero .others button');
  await peek(leader, '.hero .big');
  await peek(leader, tab('teams'), '.squad .members button');
  await peek(leader, '.squad header button');
  await leader.locator('.roster textarea').fill(['Mia', 'Noor', 'Mia', 'Ava'].map(inGreek).join('\n'));
  await leader.locator('.roster form:has(textarea)').evaluate((form) => form.requestSubmit());
  await peek(leader);

  await peek(leader, tab('rules'), '.card-row button');
  await peek(leader, '[aria-labelledby=exceptions-title] .row');
  await leader.locator('[aria-labelledby=evening-title] input[inputmode]').first().fill('?');
  await expect(leader.locator('.changes li').first()).toBeVisible();
  await press(leader, '.changes button');

  await peek(leader, tab('helpers'), '.invites button');
  await peek(leader, '.invites button:last-of-type');
  await press(leader, tab('screen'));
  await everySlide(hall, send, 'briefing');
  await print(hall, english, 'kit');
});

test('every role plays an evening to its end', async ({ hall, english }) => {
  await newGame(hall, 'human-stratego');
  const { leader, red, referee, scorekeeper, send } = await gather(hall, english);
  await hall.deal({ Ava: 'general', Ben: 'marshall', Cleo: 'scout', Gus: 'general', Hana: 'major', Ivo: 'spy' });
  await send('ready', { team: 'blue' });
  await peek(red, '.player');
  await send('set_options', { show_names: true, show_ranks: true });
  await send('plan_round', { late_cards: ['atom-bomb'] });
  await send('start_round', { force: true, in_ms: 30_000 });
  await send('cancel_start');
  await send('start_round', { force: true });

  await test.step('play', async () => {
    await send('tag', duel({ card: 'marshall', player: 'Ben' }, { card: 'major', player: 'Hana' }), 'referee');
    await send('tag', { ...duel({ card: 'marshall' }, { card: 'major' }), device: 'second-phone' }, 'referee');
    await send('deal', { player: 'Cleo', card: 'colonel' }, 'red');
    await send('adjust', { team: 'blue', points: 77, reason: inGreek('Helped') });
    await press(referee, '.side:first-of-type .tile:nth-of-type(3)', '.side:last-of-type .tile:nth-of-type(7)');
    await expect(referee.locator('.latest .press')).toHaveAttribute('data-state', 'saved');
    await peek(referee, '.side header button');
    await peek(referee, '.masthead .link');
    await pressEach(referee, '.tags > .segments button');
    await peek(red, '.base > .jobs button');
    await peek(red, '[data-tap=openMore]');
    await pressEach(red, '.ways .segments button');
    await press(red, '.ways .segments button');
    await press(leader, tab('stand-in'));
    await pressEach(leader, '.posts button');
    await press(leader, tab('round'));
    await send('set_clock', { remaining_ms: 299_000 });
    await send('call_in');
    await send('mark_present', { player: 'Ava', present: true });
    await send('end_call');
  });

  await test.step('a refusal', async () => {
    await red.route('**/commands', (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), type: 'deal', player: 'Ava', card: 'none' } }),
    );
    await press(red, '[data-tap=openMore]', 'dialog[open] .stack button');
    await red.locator('dialog[open] input').fill(inGreek('Mia'));
    await red.keyboard.press('Enter');
    await expect(red.locator('.refusal')).toBeVisible();
    await red.unrouteAll();
  });

  await test.step('counting', async () => {
    await send('flag', { team: 'red' });
    await send('count', { team: 'blue', cards: { scout: 2, captain: 1 } }, 'blue');
    await expect(scorekeeper.locator('.doubt').first()).toBeVisible();
    await peek(scorekeeper, '.standing .wrap button:first-child');
    await peek(scorekeeper, '.standing .wrap button:last-child');
    await press(scorekeeper, '.rounds button');
    await expect(scorekeeper.locator('dialog[open] .part').first()).toBeVisible();
    await peek(scorekeeper);
    await press(leader, tab('score'), '.cover', tab('round'), '.hero .big');
    await everySlide(hall, send, 'reveal');
    await everySlide(hall, send, 'race');
    await send('show', { screen: 'teams' });
  });

  await send('finish');
  await everySlide(hall, send, 'finale');
  await print(hall, english, 'report');
});

test('the floor game', async ({ hall, english }) => {
  await newGame(hall, 'classic', { mode: 'floor' });
  const { leader, red, blue, send } = await gather(hall, english, [...ROLES, 'blue']);
  await everySlide(hall, send, 'briefing');
  for (const captain of [red, blue]) {
    await press(captain, '.bout .jobs [data-tone=go]');
    await expect(captain.locator('.latest .press')).toHaveAttribute('data-state', 'saved');
  }
  await send('start_round');
  for (let moves = 0; moves < 8; moves++) {
    const { turn } = await hall.get('view');
    if (!turn) break;
    // The move that ends deepest among the other side, so that there is soon an attack.
    const depth = ({ to }) => Number(to.slice(1)) * (turn === 'red' ? 1 : -1);
    const legal = Object.entries((await hall.get('view', turn)).floor.legal_moves);
    const [move] = legal
      .flatMap(([from, ends]) => ends.map((to) => ({ from, to })))
      .sort((a, b) => depth(b) - depth(a));
    await press({ red, blue }[turn], `[data-square=${move.from}]`);
    await send('move', move, turn);
  }
  if ((await hall.get('view')).turn) await send('resign', { team: 'red' });
  await pressEach(leader, '.tabs button');
  await print(hall, english, 'kit');
});

test('the pages outside a game', async ({ hall, english }) => {
  await newGame(hall, 'human-stratego');
  const join = await open(hall, english, '');
  await join.locator('input').fill('0');
  await join.keyboard.press('Enter');
  await expect(join.locator('.notice[role=alert]')).toBeVisible();

  const locked = await open(hall, english, 'host#key=wrong');
  await expect(locked.locator('main > .notice[role=alert]')).toBeVisible();
  await peek(await open(hall, english, `host#key=${hall.server.hostKey}`), '.game button');
  const shutOut = await open(hall, english, `referee#game=${hall.game.id}&key=wrong`);
  await expect(shutOut.locator('.absent p').first()).not.toBeEmpty();

  const { id, keys } = await hall.server.call('demo', hall.server.hostKey, {});
  const demo = await open(hall, english, `demo#game=${id}&key=${keys.leader}`);
  await expect(demo.locator('.phone').first()).toBeVisible();
});
