// The briefing, signals, the reveal and finale, what is kept afterwards, and the demo.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, LAPTOP, PHONE, PROJECTOR, test } from './support/hall.js';
import { button, deal, goTo, press, saved, strip } from './support/hands.js';
import { look } from './support/look.js';

const duel = (red, redPlayer, blue, bluePlayer) => ({
  tagger: { team: 'red', card: red, player: redPlayer },
  tagged: { team: 'blue', card: blue, player: bluePlayer },
});
const countTones = (page) =>
  page.addInitScript(() => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones += this.frequency.value > 100;
      start.call(this, when);
    };
  });

test('the leader steps through the briefing and its quiz from a phone, and is prompted to explain a late bomb', async ({
  hall,
}) => {
  await hall.newGame();
  const [leader, board] = [await hall.join('leader', { on: PHONE }), await hall.join('scoreboard')];
  const slide = board.locator('.slide');
  await press(leader, 'Show the teams');
  await expect(slide).toContainText('Find your team');
  await press(leader, 'Done', 'Explain the game');
  await expect(slide).toContainText('Take another team’s flag for 750 points');
  // Next goes on from the slide that the phone shows.
  const reach = (words) => expect(leader.locator('.remote header')).toContainText(words);
  await press(leader, 'Next');
  await reach('2 of 11');
  await press(leader, 'Next');
  await expect(slide.locator('.faces b')).toHaveText([
    'General',
    'Marshall',
    'Spy',
    'Colonel',
    'Major',
    'Captain',
    'Lieutenant',
    'Bomb Squad',
    'Scout',
    'Bomb',
  ]);
  await reach('3 of 11');
  await press(leader, 'Switch to the full briefing');
  await reach('1 of 20');
  await press(leader, 'Quiz: General or Spy');
  await reach('Quiz: General or Spy');
  await expect(slide.locator('.answer')).toHaveText('');
  await press(leader, 'Next');
  await expect(slide.locator('.answer')).toHaveText('Blue Spy takes Red General');

  for (const step of Array(2).fill(['start_round', 'end_round', 'confirm_round']).flat())
    await hall.send(step, { force: true });
  await expect(slide).toBeHidden();
  await goTo(leader, 'Round');
  await expect(button(leader, 'Explain the Hydrogen Bomb')).toBeHidden();
  await press(leader, 'Explain the Atom Bomb');
  await expect(slide).toContainText('It beats everyone except the General and Hydrogen Bomb');
});

test('signals fill the screen, sound only where asked, and are not replayed on reconnecting', async ({ hall }) => {
  await hall.newGame();
  const board = await hall.join('scoreboard', { wifi: true, before: countTones });
  const red = await hall.join('red', { before: countTones });
  const flash = board.locator('.flash');
  const tones = (page) => page.evaluate(() => window.tones);
  await press(board, 'Enable and test sound');
  await expect.poll(() => tones(board)).toBe(2);
  await hall.send('plan_round', { late_cards: ['atom-bomb'] });
  for (const [type, fields, words, notes] of [
    ['start_round', { force: true }, 'Go!', 1],
    ['set_clock', { remaining_ms: 300_300 }, 'Atom Bomb', 3],
    ['set_clock', { remaining_ms: 60_500 }, 'One minute left', 2],
    ['call_in', {}, 'Everyone come back!', 8],
    ['flag', { team: 'blue' }, 'Blue took the flag', 1],
  ]) {
    const before = await tones(board);
    await hall.send(type, fields);
    await expect(flash).toContainText(words);
    expect(await tones(board)).toBe(before + notes);
  }
  await expect(flash).toBeHidden();
  const before = await tones(board);
  await hall.send('confirm_round');
  await hall.shownOn(board);
  board.wifi.drop();
  await expect(board.locator('.link')).toContainText('Offline');
  await hall.send('start_round', { force: true });
  board.wifi.restore();
  await hall.shownOn(board);
  await expect(board.locator('.live')).toHaveAttribute('data-tone', 'plain');
  expect([await flash.isVisible(), await tones(board), await tones(red)]).toEqual([false, before, 0]);
});

test('scores stay hidden until the leader reveals them, and then the evening is kept and its names erased', async ({
  hall,
}) => {
  await hall.newGame();
  await hall.deal({ Ava: 'general', Ben: 'marshall', Hana: 'captain', Ivo: 'scout' });
  const frames = [];
  const before = (page) =>
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)));
  const [leader, board] = [await hall.join('leader'), await hall.join('scoreboard', { before })];
  const blue = await hall.join('blue', { wifi: true });
  await goTo(leader, 'Screen');
  for (const name of ['Hide the score', 'Show children’s names']) await leader.getByRole('switch', { name }).click();
  await saved(leader);
  await hall.send('plan_round', { last: true });
  await hall.send('start_round', { force: true });
  await hall.send('tag', duel('marshall', 'Ben', 'captain', 'Hana'));
  await hall.send('adjust', { team: 'blue', points: 77, reason: 'Ivo helped Jo' });
  await expect(strip(blue)).toContainText('Playing');
  await deal(blue, 'Hana', 'Scout');
  await saved(blue);
  await hall.send('flag', { team: 'red' });
  await hall.shownOn(board);
  await expect(board.locator('.live .scores .numeral')).toHaveText(['? ? ?', '? ? ?']);
  expect(frames.join()).not.toMatch(/:(150|900|77)[,}]|"captain"|Hana/);

  const slide = board.locator('.slide');
  await press(leader, 'Result of the round');
  await expect(leader.getByText('turned over in the finale')).toBeVisible();
  await hall.send('show', { screen: 'reveal' });
  await hall.shownOn(leader);
  for (const words of [
    'Red took the flag',
    /Red took 1 card.*Captain.*150 points/s,
    'Blue took no cards',
    /The flag \+750.*Adjustment \+77/s,
  ]) {
    await expect(slide).toContainText(words);
    await press(leader, /^(Next|Done)$/);
  }
  await hall.send('confirm_round');
  await goTo(leader, 'Round');
  await press(leader, 'Show the finale');
  await expect(slide).toHaveText('And the winner is…', { useInnerText: true });
  await press(leader, 'Next');
  await expect(slide).toContainText('The last round decides it');
  await expect(blue.getByText('Watch the big screen')).toBeVisible();
  await press(leader, 'Next');
  await expect(slide).toContainText(/Red wins.*900.*77/s);
  await expect(blue.getByRole('heading', { name: 'Red wins' })).toBeVisible();
  await press(leader, 'Next');
  await expect(slide.locator('.key li')).toHaveText(['Red ≈900', 'Blue ≈77']);
  await press(leader, 'Next');
  await expect(slide.locator('.awards b')).toHaveText(['Ava']);

  await goTo(leader, 'Round');
  const [report] = await Promise.all([leader.waitForEvent('popup'), press(leader, 'Print the report')]);
  await expect(report.locator('.papers')).toContainText(
    /Victory for Red.*Red Marshall \(Ben\) takes Blue Captain \(Hana\)/s,
  );
  const save = async (words) => (await Promise.all([leader.waitForEvent('download'), press(leader, words)]))[0].path();
  const [results] = await Promise.all([leader.waitForEvent('download'), press(leader, 'Save the results')]);
  expect(results.suggestedFilename()).toMatch(/ results\.xlsx$/);
  expect(readFileSync(await results.path(), 'latin1')).toContain('xl/worksheets/sheet1.xml');
  const exported = await save('Export the game');

  blue.wifi.drop();
  await press(leader, 'Erase the names', /^Erase$/);
  await saved(leader);
  const stored = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));
  expect(await stored(blue)).toContain('Hana, who lost');
  blue.wifi.restore();
  await expect.poll(() => stored(blue)).not.toMatch(/Hana, who lost|"name\\":\\"Hana/);
  expect(await hall.scores()).toEqual({ red: 900, blue: 77 });

  await leader.goto(hall.address(`host#key=${hall.server.hostKey}`));
  await leader.getByLabel('Import a game').setInputFiles(exported);
  await expect(strip(leader)).toHaveText('Game over · Red wins (estimate)');
});

test('“Try it” brings every page alive, lets a newcomer take a role, and stays out of the real games', async ({
  hall,
}) => {
  const page = await hall.device(PROJECTOR);
  await page.goto(hall.address(`host#key=${hall.server.hostKey}`));
  await press(page, 'Watch a demo');
  const [board, captain] = [page.frameLocator('[title="Scoreboard"]'), page.frameLocator('[title="Red captain"]')];
  await expect(board.locator('.stamp')).toBeVisible();
  await expect(board.locator('.feed li').first()).toBeVisible({ timeout: 60_000 });
  await expect(page.frameLocator('[title="Referee"]').locator('.strip')).toContainText('Playing');
  await look(page, 'demo');
  await captain.locator('.player', { hasNotText: 'General' }).first().click();
  const link = new URLSearchParams(new URL(page.url()).hash.slice(1));
  const source = await page.locator('[title="Red captain"]').getAttribute('src');
  hall.game = { id: link.get('game'), keys: { red: new URLSearchParams(source.split('#')[1]).get('key') } };
  await expect.poll(async () => (await hall.get('view', 'red')).answered).toHaveProperty('demo-visitor');
  await captain.locator('dialog[open] .tile[data-empty="false"]').last().click({ delay: 400 });
  await expect(captain.locator('.latest')).toContainText('Saved');
  await page.getByLabel('Job on phone 2').selectOption('Leader');
  await expect(page.frameLocator('[title="Leader"]').locator('.hero')).toContainText(/Round \d of 4/);
  expect((await hall.server.call('games', hall.server.hostKey)).games).toEqual([]);
});

test('the demo command opens a demo', async ({ hall }) => {
  await hall.server.kill();
  await hall.server.start('demo');
  const page = await hall.device(LAPTOP);
  await page.goto(/http\S+/.exec(hall.server.greeting)[0].replace('127.0.0.1', 'hall.test'));
  await expect(page.frameLocator('[title="Scoreboard"]').getByText('The aim')).toBeVisible();
});

test('the demo plays to its end, and every scoreboard state fits three projectors with the longest names', async ({
  hall,
}) => {
  test.setTimeout(900_000);
  hall.game = await hall.server.call('demo', hall.server.hostKey, { beat_ms: 20 });
  const board = await hall.join('scoreboard');
  await expect(board.locator('.awards')).toBeVisible({ timeout: 120_000 });
  const watcher = await hall.device(LAPTOP);
  await watcher.goto(hall.address(`host#key=${hall.server.hostKey}`));
  await expect(button(watcher, 'Watch a demo')).toBeVisible();
  await watcher.goto(hall.address(`demo#game=${hall.game.id}&key=${hall.keyOf('leader')}`));
  await expect(button(watcher, 'Play again')).toBeVisible();
  await look(watcher, 'demo-ended', { schemes: ['dark'] });
  await press(watcher, 'Play again');
  await expect(watcher.frameLocator('[title="Scoreboard"]').getByText('The aim')).toBeVisible();
  await watcher.close();
  expect((await hall.get('view')).show.titles.length, 'the awards take two slides at most').toBeLessThanOrEqual(5);
  expect((await hall.get('view')).table.map((row) => row.ended_by)).toEqual(['flag', 'capture', 'time', 'capture']);
  await hall.send('update_team', { team: 'red', name: 'The Magnificent Midnight Moths', colour: 'yellow' });
  await hall.send('update_team', { team: 'blue', name: 'WolverhamptonWandererWerewolfs', colour: 'purple' });

  const report = await hall.device(LAPTOP);
  await report.goto(hall.address(`print#game=${hall.game.id}&paper=report&key=${hall.keyOf('leader')}`));
  await expect(report.locator('.ledger')).toHaveCount(4);
  if (process.env.SHOTS)
    await report.pdf({ path: fileURLToPath(new URL('shots/report.pdf', import.meta.url)), format: 'A4' });
  await report.getByRole('switch', { name: 'Every report' }).click();
  await look(report, 'report');
  await report.close();

  // The page's own clock is held, so that a passing signal stays up for as long as it is looked at.
  await board.clock.install();
  const check = async (name) => {
    await hall.shownOn(board);
    await board.clock.setFixedTime(await board.evaluate(() => Date.now()));
    for (const [width, height] of [
      [1920, 1080],
      [3840, 2160],
      [1024, 768],
    ]) {
      await board.setViewportSize({ width, height });
      await board.waitForTimeout(260);
      await look(board, `board-${name}`, { schemes: ['dark'], axe: width === 1024 });
    }
  };
  const slides = async (screen, steps) => {
    for (const step of steps)
      await hall.send('show', { screen, step }).then(() => check(`${screen}-${String(step).padStart(2, '0')}`));
  };
  const calm = async (name) => {
    await hall.shownOn(board);
    await board.clock.setFixedTime((await board.evaluate(() => Date.now())) + 4100);
    await check(name);
  };
  await slides('finale', [0, 1, 2, 3]);
  await slides('live', [0]);
  await slides('teams', [0]);
  await slides('short_briefing', [3]);
  await slides('briefing', [0, 2, 8, 13, 18]);
  await hall.send('add_round');
  await hall.send('plan_round', { late_cards: ['atom-bomb', 'hydrogen-bomb'] });
  await slides('reveal', [0, 1, 3]);
  await hall.send('show', { screen: 'race', step: 1 });
  await expect(board.locator('.heading')).toContainText('Round 4 goes to', { timeout: 60_000 });
  await check('race-run');
  await hall.send('start_round', { force: true, in_ms: 600_000 }).then(() => check('countdown'));
  await hall.send('start_round', { force: true }).then(() => check('flash-start'));
  for (const card of ['lieutenant', 'bomb-squad', 'scout'])
    await hall.send('tag', duel('major', undefined, card, 'p2'));
  await hall.send('set_clock', { remaining_ms: 280_000 }).then(() => check('flash-bomb'));
  await calm('running');
  await hall.send('set_clock', { remaining_ms: 50_000 }).then(() => calm('last-minute'));
  await hall.send('call_in').then(() => calm('roll-call'));
  await hall.send('end_call');
  await hall.send('hide_scores', { hidden: true }).then(() => check('paused-hidden'));
  await hall.send('hide_scores', { hidden: false });
  await hall.shownOn(board);
  await hall.send('flag', { team: 'blue' }).then(() => check('flash-flag'));
  await calm('counting');
  await slides('reveal', [3]);
});

test('a whistle that cannot sound is dropped, and the next tap brings the sound back', async ({ hall }) => {
  await hall.newGame();
  const before = async (page) => {
    await countTones(page);
    await page.addInitScript(() => {
      window.contexts = [];
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.contexts.push(this);
        }
      };
    });
  };
  const board = await hall.join('scoreboard', { before });
  const tones = () => board.evaluate(() => window.tones);
  await press(board, 'Enable and test sound');
  await expect.poll(tones).toBe(2);
  // As an iPhone leaves it after a lock: it is not running, and asking it to resume has no effect.
  await board.evaluate(async () => {
    await window.contexts[0].suspend();
    window.contexts[0].resume = () => new Promise(() => {});
  });
  await hall.send('start_round', { force: true });
  await expect(board.locator('.flash')).toBeVisible();
  await expect(board.locator('.flash')).toBeHidden();
  await board.getByRole('timer').last().click();
  await expect.poll(() => board.evaluate(() => window.contexts[1]?.state)).toBe('running');
  expect(await tones()).toBe(2);
  await hall.send('end_round');
  await expect.poll(tones).toBe(3);
});
