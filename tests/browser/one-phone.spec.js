// An evening with no projector and no computer: the slides, the print page and a pasted link, on an upright phone.

import { clippedTexts } from './support/clipping.js';
import { expect, PHONE, test } from './support/hall.js';
import { button, fill, goTo, press } from './support/hands.js';
import { look } from './support/look.js';

const ONCE = { schemes: ['dark'] };

async function playOneRound(hall) {
  await hall.deal({ Ava: 'general', Ben: 'marshall', Hana: 'captain', Ivo: 'scout' });
  await hall.send('set_options', { show_names: true, show_ranks: true });
  await hall.send('plan_round', { last: true });
  await hall.send('start_round', { force: true });
  await hall.send('tag', {
    tagger: { team: 'red', card: 'marshall', player: 'Ben' },
    tagged: { team: 'blue', card: 'captain', player: 'Hana' },
  });
  await hall.send('flag', { team: 'red' });
  await hall.send('confirm_round');
}

test('the leader’s phone shows the slides itself, until a scoreboard joins', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader', { on: PHONE });
  const [frame, slide] = [leader.locator('iframe'), leader.frameLocator('iframe').locator('.slide')];
  await goTo(leader, 'Screen');
  await expect(leader.getByText('nobody sees this yet')).toBeVisible();
  await expect(frame).toBeHidden();
  await press(leader, 'Briefing');
  await expect(slide).toContainText('Take another team’s flag for 750 points');
  for (const part of [frame, button(leader, 'Next')]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await look(leader, 'one-phone-aim', ONCE);
  await press(leader, 'Next');
  await expect(leader.locator('.remote header')).toContainText('2 of 11');
  await press(leader, 'Next');
  await expect(slide.locator('.faces b')).toHaveCount(10);
  await look(leader, 'one-phone-ranks', ONCE);
  await press(leader, 'Next');
  await expect(slide).toContainText('Special cards');
  await look(leader, 'one-phone-specials', ONCE);

  await playOneRound(hall);
  await press(leader, 'Result of the round', 'Next');
  await expect(slide.locator('.lane[data-won="true"]')).toContainText('900');
  await look(leader, 'one-phone-race', ONCE);
  await press(leader, 'Finale');
  await expect(slide).toContainText('Red wins');
  await look(leader, 'one-phone-winner', ONCE);
  expect((await hall.get('devices')).devices.map(({ role }) => role)).toEqual(['leader']);

  await press(leader, 'Who is on which team');
  await expect(slide).toContainText('Cleo');
  await expect(button(leader, 'Done')).toBeInViewport({ ratio: 0.99 });
  await look(leader, 'one-phone-teams', ONCE);
  await goTo(leader, 'Round');
  await hall.send('erase_names');
  await expect(slide).toHaveCount(0);

  await goTo(leader, 'Screen');
  await press(leader, 'Briefing');
  await expect(frame).toBeVisible();
  await hall.join('scoreboard');
  await expect(frame).toBeHidden();
});

for (const [part, address] of [
  ['page', '**/scoreboard*'],
  ['script', '**/js/scoreboard.js'],
])
  test(`the leader’s own slides are loaded again if their ${part} did not arrive`, async ({ hall }) => {
    await hall.newGame();
    let tries = 0;
    const failOnce = (route) => (++tries === 1 ? route.abort() : route.continue());
    const leader = await hall.join('leader', { on: PHONE, before: (page) => page.route(address, failOnce) });
    await goTo(leader, 'Screen');
    await press(leader, 'Briefing');
    await expect(leader.frameLocator('iframe').locator('.slide')).toContainText('flag for 750 points');
    expect(tries).toBeGreaterThan(1);
  });

for (const rulebook of ['human-stratego', 'levend-stratego'])
  test(`the slides of ${rulebook} fit an upright phone, clear of its buttons`, async ({ hall }) => {
    const isDutch = rulebook === 'levend-stratego';
    await hall.newGame({ rulebook, language: isDutch ? 'nl' : 'en' });
    const board = await hall.join('scoreboard', { on: { ...PHONE, reducedMotion: 'reduce' } });
    const check = async (screen) => {
      await hall.send('show', { screen });
      for (const step of (await hall.get('view')).show.titles.keys()) {
        await hall.send('show', { screen, step });
        await hall.shownOn(board);
        if (screen === 'race' && step === 1) await expect(board.locator('.lane[data-won="true"]')).toBeVisible();
        const name = `upright-${rulebook}-${screen}-${step}`;
        await look(board, name, { ...ONCE, axe: false });
        expect.soft(await board.evaluate(clippedTexts), name).toEqual([]);
        const [slide, bar] = await Promise.all(['.slide', '.controls'].map((box) => board.locator(box).boundingBox()));
        expect.soft(slide.y + slide.height, name).toBeLessThanOrEqual(bar.y + 1);
        for (const card of await board.locator('.faces b').all())
          expect.soft(await card.evaluate((b) => parseFloat(getComputedStyle(b).fontSize)), name).toBeGreaterThan(14);
      }
    };
    for (const screen of ['teams', 'short_briefing']) await check(screen);
    if (isDutch) return;
    await playOneRound(hall);
    for (const screen of ['race', 'reveal', 'finale']) await check(screen);
  });

test('the sheets fit a phone’s width, and print at their full size', async ({ hall }) => {
  await hall.newGame();
  const page = await hall.device(PHONE);
  await page.goto(hall.game.links.leader.replace(/.*\/leader/, hall.address('print')));
  const sheet = page.locator('.paper').first();
  await expect(sheet).toBeVisible();
  for (const width of [320, 412, 740, 360]) {
    await page.setViewportSize({ width, height: 740 });
    const box = await sheet.boundingBox();
    expect([box.x >= 0, box.x + box.width <= width, box.width > 0.8 * width], `${width}`).toEqual([true, true, true]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  await expect(page.locator('.paper:visible').last()).toBeInViewport();
  await page.emulateMedia({ media: 'print' });
  expect((await sheet.boundingBox()).width).toBeCloseTo((190 / 25.4) * 96, 0);
});

test('a link that is pasted in place of a code opens, if it is to this server', async ({ hall }) => {
  await hall.newGame();
  const { hash } = new URL(hall.game.links.leader);
  const page = await hall.device(PHONE);
  await page.goto(hall.address());
  for (const [pasted, problem] of [
    [`http://elsewhere.test/leader${hash}`, 'another address'],
    [hall.address('leader'), 'not a game’s whole link'],
  ]) {
    await fill(page, { 'The code': pasted });
    await press(page, 'Join');
    await expect(page.getByRole('alert')).toContainText(problem);
  }
  await fill(page, { 'The code': `Here it is: ${hall.address(`leader${hash}`)} ` });
  await press(page, 'Join');
  await expect(page.locator('.checklist')).toContainText('Friday night');
});
