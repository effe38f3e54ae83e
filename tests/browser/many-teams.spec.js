// Games with more than two teams.

import { expect, PHONE, PROJECTOR, test } from './support/hall.js';
import { button, fill, goTo, press, saved, sheet } from './support/hands.js';
import { look } from './support/look.js';

const TEAMS = ['red', 'blue', 'green', 'yellow', 'orange', 'purple'];
const NAMES = ['Otters', 'Kestrels', 'Badgers', 'Woodpeckers', 'Lynx', 'Ravens'];
const CHILDREN = ['Ava', 'Benjamin', 'Cleo', 'Dev', 'Ella', 'Finn', 'Gus', 'Hannah'];
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const ONCE = { schemes: ['dark'] };

async function gameOf(hall, teams, order = {}) {
  await hall.newGame({ teams, red: [], blue: [], ...order });
  for (const [place, team] of TEAMS.slice(0, teams).entries()) {
    await hall.send('update_team', { team, name: NAMES[place] });
    const players = CHILDREN.map((name) => ({ id: name + team, name: `${name} ${NAMES[place][0]}.`, team }));
    await hall.send('add_players', { players });
  }
}

const big = (leader) => leader.locator('.hero .big');
const texts = (page, selector) => expect(page.locator(`${selector}:visible`));

test('a list of four patrols is played to the right winner, with the leader out of range', async ({ hall }) => {
  await hall.newGame({ red: [], blue: [] });
  const leader = await hall.join('leader', { on: PHONE, wifi: true });
  await goTo(leader, 'Teams');
  const rows = CHILDREN.concat('Ivo').map((name, place) => `${name} Smith,${NAMES[place % 4]}`);
  await leader.locator('.roster textarea').fill(['Name,Patrol', ...rows].join('\n'));
  await leader.locator('.roster form [data-tone=go]').first().click();
  await leader.getByRole('switch', { name: 'Give each group its own team' }).click();
  await expect(sheet(leader)).toContainText('The teams will be uneven');
  await look(leader, 'teams-own-groups', ONCE);
  await press(leader, 'Add 9 players');
  await texts(leader, '.squad h2').toHaveText(NAMES.slice(0, 4));
  await expect(leader.getByRole('region', { name: 'Badgers' })).toContainText(/Cleo Smith.*Gus Smith/s);
  await look(leader, 'teams-four', ONCE);
  await hall.send('plan_round', { last: true });
  await hall.send('start_round', { force: true });

  const [referee, board] = [await hall.join('referee'), await hall.join('scoreboard')];
  await press(referee, 'Badgers', /^Colonel$/, 'Otters', /^Major$/);
  await expect(referee.locator('.tags .verdict')).toContainText('Otters player, hand it over');
  await texts(board, '.scores h2').toHaveText([/1\s*Badgers/, /2\s*Otters/, /2\s*Kestrels/, /2\s*Woodpeckers/]);

  await goTo(leader, 'Round');
  await hall.shownOn(leader);
  leader.wifi.drop();
  await goTo(leader, 'Jobs');
  await press(leader, 'Referee', 'Kestrels', 'Kestrels took the flag', 'The flag of Woodpeckers', 'Yes');
  await goTo(leader, 'Round');
  // A Major is worth 200, a Scout 50 and the flag 750.
  const piles = { Otters: ['Major', 'Major'], Kestrels: ['Scout'], Badgers: Array(5).fill('Major'), Woodpeckers: [] };
  for (const [team, cards] of Object.entries(piles)) {
    await expect(big(leader)).toHaveText(`Count for ${team}`);
    await big(leader).click();
    await press(leader, ...cards.map((card) => `One more ${card}`), 'Save the count');
  }
  await press(leader, 'Confirm round 1', /^Confirm(?!, and keep)/);
  await expect(leader.locator('.hero .result')).toHaveText('Victory for Badgers');
  const result = [/Badgers\s*1,000/, /Kestrels\s*800/, /Otters\s*400/, /Woodpeckers\s*0/];
  await texts(leader, '.scoreline li').toHaveText(result);
  await look(leader, 'teams-result', ONCE);
  await leader.wifi.restore();
  await texts(board, '.scores section').toHaveText(result);
  await expect(board.locator('.live .news')).toHaveText('Victory for Badgers');
});

test('the number of teams is asked for, can change until the start, and six fit a small phone', async ({ hall }) => {
  const host = await hall.device(PHONE);
  await host.goto(hall.address(`host#key=${hall.server.hostKey}`));
  await fill(host, { 'How many teams': 5 });
  await press(host, 'Create the game');
  await goTo(host, 'Teams');
  await expect(host.locator('.squad')).toHaveCount(5);
  await host.getByLabel('Number of teams').selectOption('3');
  await expect(host.locator('.squad')).toHaveCount(3);
  await goTo(host, 'Helpers');
  await expect(button(host, 'Green captain')).toBeVisible();

  await gameOf(hall, 6);
  await hall.send('start_round', { force: true });
  const [referee, captain] = [await hall.join('referee', { on: SMALL_PHONE }), await hall.join('purple')];
  await look(referee, 'teams-referee-waiting', ONCE);
  await press(referee, 'Ravens');
  await look(referee, 'teams-referee');
  await press(referee, /^Major$/, 'Lynx', /^Scout$/);
  await saved(referee);
  await expect(captain.getByText('Only these count in the score so far')).toBeVisible();
  await press(captain, 'We have taken a flag');
  await look(captain, 'teams-which-flag', ONCE);
  await press(captain, 'The flag of Otters');
  const leader = await hall.join('leader', { on: SMALL_PHONE });
  await press(leader, 'They have it');
  await expect.poll(async () => (await hall.get('view')).scores.purple.total).toBe(800);
  await look(leader, 'teams-leader', ONCE);
  await goTo(leader, 'Teams');
  await expect(leader.getByLabel('Number of teams')).toBeHidden();
  await goTo(leader, 'Reports');
  await press(leader, 'Show the score');
  await look(leader, 'teams-desk', ONCE);
});

for (const teams of [3, 6]) {
  test(`every slide and the kit hold ${teams} teams`, async ({ hall }) => {
    test.slow();
    await gameOf(hall, teams);
    const board = await hall.join('scoreboard');
    await board.emulateMedia({ reducedMotion: 'reduce' });
    const see = async (name) => {
      await hall.shownOn(board);
      await expect(board.locator('.flash')).toBeHidden();
      for (const viewport of [{ width: 1024, height: 768 }, PROJECTOR.viewport]) {
        await board.setViewportSize(viewport);
        await board.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
        await look(board, `teams-${teams}-${name}`, { ...ONCE, axe: viewport.width === 1024 });
      }
    };
    const seeAll = async (screen) => {
      await hall.send('show', { screen });
      for (const step of (await hall.get('view')).show.titles.keys()) {
        await hall.send('show', { screen, step });
        const { slide } = await hall.get('view', 'scoreboard');
        if (slide.kind === 'race') await expect(board.locator('.lane[data-won=true]')).toBeVisible({ timeout: 30_000 });
        if (slide.kind !== 'haul' || slide.team === 'green') await see(`${screen}-${slide.kind}`);
      }
    };
    await seeAll('teams');
    await hall.send('start_round', { force: true });
    const playing = TEAMS.slice(0, teams);
    for (const [place, team] of playing.entries()) {
      const tagged = { team: playing[(place + 1) % teams], card: ['major', 'scout', 'colonel'][place % 3] };
      await hall.send('tag', { tagger: { team, card: 'marshall' }, tagged });
    }
    await see('live');
    await hall.send('flag', { team: 'green', from: 'red' });
    for (const [place, team] of playing.entries())
      await hall.send('count', { team, cards: { major: 1 + (place % 3), scout: 1 + place, colonel: 1 } });
    await see('counted');
    await hall.send('confirm_round');
    await seeAll('race');
    await seeAll('reveal');
    await hall.send('finish');
    await seeAll('finale');

    const { search, hash } = new URL(hall.game.links.leader);
    for (const paper of ['kit', 'report']) {
      const page = await hall.device({ viewport: { width: 900, height: 1200 } });
      await page.goto(hall.address(`print${search}${hash}&paper=${paper}`));
      await expect(page.locator('.paper').first()).toBeVisible();
      if (process.env.SHOTS) await page.pdf({ path: `tests/browser/shots/teams-${teams}-${paper}.pdf` });
      if (paper === 'report') await expect(page.getByRole('row', { name: /^Place/ })).toContainText('1');
      else await expect(page.locator('.slips article', { hasText: NAMES[teams - 1] })).toHaveCount(1);
    }
  });
}

test('a page that has chosen a team carries on when that team is taken out of the game', async ({ hall }) => {
  await gameOf(hall, 3);
  const [standingIn, editing] = [await hall.join('leader'), await hall.join('leader')];
  await goTo(standingIn, 'Jobs');
  await press(standingIn, /Badgers/);
  await expect(standingIn.locator('.base')).toBeVisible();
  await goTo(editing, 'Teams');
  await press(editing, /Badgers/);
  await expect(sheet(editing)).toBeVisible();

  await hall.send('set_teams', { teams: 2 });
  await expect(standingIn.locator('.base')).toBeHidden();
  await expect(sheet(editing)).toBeHidden();
  await texts(editing, '.squad h2').toHaveText(NAMES.slice(0, 2));
});

for (const [prize, taken, points] of [
  ['The flag', { cards: { scout: 1 }, flag: true }, 750],
  ['The General', { cards: { scout: 1, general: 1 } }, 500],
]) {
  test(`${prize} is moved to the right team of a confirmed round in one go, out of range`, async ({ hall }) => {
    await gameOf(hall, 4);
    for (const step of ['start_round', 'end_round']) await hall.send(step, { force: true });
    for (const team of TEAMS.slice(0, 4))
      await hall.send('count', { team, ...(team === 'blue' ? taken : { cards: { major: 1 } }) });
    await hall.send('finish');
    const leader = await hall.join('leader', { on: PHONE, wifi: true });
    await hall.shownOn(leader);
    await leader.waitForFunction(
      () =>
        document.querySelector('iframe').contentDocument.querySelector('.board') &&
        frames[0].document.readyState === 'complete',
    );
    leader.wifi.drop();
    await press(leader, 'Count a round again', `${prize} went to the wrong team`, 'Badgers');
    await expect(leader.locator('.hero .result')).toContainText('Badgers');
    await press(leader, 'Show the finale');
    const slide = leader.frameLocator('iframe').locator('.winner');
    await expect(slide.locator('li')).toHaveCount(4);
    for (const line of await slide.locator('li').all()) await expect(line).toBeInViewport({ ratio: 0.99 });
    await look(leader, 'teams-winner-on-phone', ONCE);

    leader.wifi.restore();
    await saved(leader);
    const { table, winner } = await hall.get('view');
    expect([table[0].points, winner]).toEqual([{ red: 200, blue: 50, green: 200 + points, yellow: 200 }, 'green']);
  });
}

test('a leader who asked for four teams and lists four patrols gets a team for each', async ({ hall }) => {
  await hall.newGame({ teams: 4, red: [], blue: [] });
  const leader = await hall.join('leader');
  await goTo(leader, 'Teams');
  const rows = CHILDREN.map((name, place) => `${name} Smith,${NAMES[place % 4]}`);
  await leader.locator('.roster textarea').fill(['Name,Patrol', ...rows].join('\n'));
  await press(leader, 'Add players', 'Add 8 players');
  await expect(leader.getByRole('region', { name: 'Badgers' })).toContainText(/Cleo Smith.*Gus Smith/s);
});
