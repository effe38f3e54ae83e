// A leader who has never run the game, and helpers who have only their link.

import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, PHONE, test } from './support/hall.js';
import { button, fill, goTo, press, saved, sheet } from './support/hands.js';
import { look } from './support/look.js';

const big = (leader) => leader.locator('.hero .big');
const ticks = (leader) => leader.locator('.checklist .row').evaluateAll((rows) => rows.map((row) => row.dataset.done));
const EVENING = { players: 36, helpers: 2, minutes: 60 };

test('three answers make the game, and its checklist ticks itself', async ({ hall }) => {
  const leader = await hall.device(PHONE);
  await leader.goto(hall.address(`host#key=${hall.server.hostKey}`));
  await expect(leader.locator('.pitch')).toContainText('Ages 10 and up');
  await expect(leader.getByRole('radio')).toHaveCount(0);
  await look(leader, 'first-front-page');
  await press(leader, 'Other ways to play');
  await expect(leader.locator('.choices label').last()).toContainText('A hall');
  await look(leader, 'first-other-ways');
  await fill(leader, { 'How many children': 36, 'How many adults': 1, 'How many minutes': 60 });
  await press(leader, 'Create the game');

  await expect(leader.locator('.checklist')).toContainText('3 rounds of 10 minutes');
  await expect(leader.locator('.checklist')).toContainText('An older child can be one too');
  await expect(leader.getByRole('navigation').getByRole('button')).toHaveText([/Round/, /Teams/, /Helpers/, /Rules/]);
  await expect(big(leader)).toHaveText('Explain the game');
  expect(await ticks(leader)).toEqual(['false', 'false', 'false', 'false']);
  await look(leader, 'first-checklist');

  await press(leader, 'Describe the boundary');
  await fill(leader, { 'Where we play': 'Stay this side of the stream.' });
  await press(leader, 'Save');
  const printing = leader.context().waitForEvent('page');
  await press(leader, 'Print the kit');
  const kit = await printing;
  await expect(kit.locator('.run-sheet tbody tr')).toHaveText([
    /0:00.*Show the teams/,
    /0:12Round 1 starts\.$/,
    /0:27Round 2 starts\. With 3 minutes left, blow three times for the Atom Bomb\.$/,
    /0:42Round 3 starts\..*With 1 minute left, blow three times for the Hydrogen Bomb\.$/,
    /0:55/,
    /1:00/,
  ]);
  await expect(kit.locator('.slips article', { hasText: 'Red captain' })).toContainText('Stay at your team’s base');
  expect(await ticks(leader)).toEqual(['false', 'true', 'false', 'false']);
  await kit.pdf();
  await kit.close();
  await expect.poll(() => ticks(leader)).toEqual(['false', 'true', 'true', 'false']);

  await goTo(leader, 'Rules');
  await expect(leader.locator('.reading')).toContainText('Stay this side of the stream.');
  await expect(leader.locator('.rules-tab input')).toHaveCount(0);
  await look(leader, 'first-rules');
  await goTo(leader, 'Helpers');
  await expect(leader.locator('.advice')).toBeHidden();
  await look(leader, 'first-helpers');
  await press(leader, 'Red captain', 'A code does not open');
  await expect(leader.locator('.advice')).toContainText('Nearby devices');
});

test('a helper reads their job once, chooses how to do it, and finds it and the rules again offline', async ({
  hall,
}) => {
  await hall.newGame();
  const captain = await hall.join('red', { staysOnJob: true, wifi: true });
  await expect(captain.locator('.job ol li')).toHaveCount(3);
  await expect(captain.locator('.job [data-tone=go]')).toContainText('This is the easiest.');
  await look(captain, 'first-job');
  await press(captain, 'Just count cards');
  await expect(captain.locator('.hint')).toContainText('Give each child any one card.');
  await saved(captain);
  await hall.send('start_round', { force: true });
  await captain.reload();
  await expect(captain.locator('.pile').first()).toBeVisible();
  await look(captain, 'first-base');

  captain.wifi.drop();
  await press(captain, 'More', 'Read the rules of the game');
  await expect(captain.locator('.reading')).toContainText('It beats everyone except the Spy');
  await look(captain, 'first-job-rules');
  await press(captain, 'Back to my page');
  await expect(captain.locator('.pile').first()).toBeVisible();

  const referee = await hall.join('referee', { staysOnJob: true });
  await expect(referee.locator('.job')).toContainText('It does not matter if you miss some');
  await look(referee, 'first-job-referee');
});

test('one button in one place leads from the teams to the picture, with seven taps between two rounds', async ({
  hall,
}) => {
  await hall.newGame({ evening: { ...EVENING, minutes: 40 } });
  const leader = await hall.join('leader', { on: PHONE });
  const board = await hall.join('scoreboard');
  const places = new Set();
  const next = async (label) => {
    await expect(big(leader)).toHaveText(label);
    places.add(await big(leader).evaluate((button) => button.getBoundingClientRect().top + scrollY));
    await big(leader).click();
  };
  await press(leader, 'Show the teams', 'Done');
  await look(leader, 'first-hall');
  await next('Explain the game');
  await leader.locator('.slide-list').getByRole('button').last().click();
  await press(leader, 'Done');
  await hall.deal({ Ava: 'general', Gus: 'general' });
  await next('I’ve checked the flags');
  await next('Start round 1');
  await expect(leader.getByRole('timer')).toHaveCount(1);
  await expect(leader.locator('.scoreline')).toBeInViewport({ ratio: 1 });
  await look(leader, 'first-running');
  await hall.send('end_round');

  await next('Count for Red');
  await press(leader, 'One more Major', 'Save the count');
  await next('Count for Blue');
  await press(leader, 'One more Scout', 'Save the count');
  await look(leader, 'first-confirm');
  // The race is short, so the page itself watches for the hint that goes with it.
  const isToldToWait = () => document.querySelector('.next-hint').textContent.includes('Let it finish first');
  await Promise.all([leader.waitForFunction(isToldToWait), next('Confirm round 1')]);
  await expect(board.locator('.race')).toBeVisible();
  await expect(leader.locator('.next-hint')).toContainText('a new surprise card');
  await expect(button(leader, 'Explain the Hydrogen Bomb')).toBeInViewport();
  await expect(button(leader, 'Explain the Atom Bomb')).toBeHidden();
  await look(leader, 'first-between');
  await hall.deal({ Ava: 'general', Gus: 'general' });
  await hall.shownOn(leader);
  await next('I’ve checked the flags');
  await next('Start round 2');
  await expect.poll(async () => (await hall.get('view')).phase).toBe('running');

  await hall.send('end_round');
  for (const team of ['red', 'blue']) await hall.send('count', { team, cards: {} });
  await next('Confirm round 2');
  await press(leader, 'Confirm, and keep the winner');
  await next('Show the finale');
  await press(leader, 'Next');
  await expect(board.locator('.race')).toBeVisible();
  await press(leader, 'Next');
  await goTo(leader, 'Round');
  await look(leader, 'first-end');

  const pictureBy = async (pressing) => {
    const [download] = await Promise.all([leader.waitForEvent('download'), pressing()]);
    expect(download.suggestedFilename()).toBe('Friday night results.png');
    if (process.env.SHOTS) await download.saveAs(`tests/browser/shots/first-picture-${places.size}-${Date.now()}.png`);
    return PNG.sync.read(readFileSync(await download.path()));
  };
  const written = () => leader.evaluate(() => window.written.splice(0));
  await leader.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written.push(text);
      fillText.call(this, text, ...place);
    };
  });
  const nameless = await pictureBy(() => next('Share the result'));
  const words = await written();
  expect(words).toEqual(expect.arrayContaining(['Friday night', 'Red wins', '200', '50', 'Round 1: 200']));
  expect(words).not.toContain('Ava');
  expect([...places]).toHaveLength(1);
  await hall.send('set_options', { show_names: true });
  await expect(leader.locator('.next-hint')).toContainText('with the children’s names');
  expect((await pictureBy(() => big(leader).click())).height).toBeGreaterThan(nameless.height);
  expect(await written()).toContain('Ava');
});

test('a shorter round moves its surprise cards in proportion, for one round or in the rules', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader');
  await press(leader, 'Change this round');
  await leader.getByRole('spinbutton', { name: 'Minutes' }).fill('6');
  await sheet(leader).getByText('Atom Bomb in the last 2 minutes').click();
  await press(leader, 'Save');
  await saved(leader);
  expect((await hall.get('view')).plan.late_cards).toEqual([{ card: 'atom-bomb', at_remaining_ms: 120_000 }]);
  expect(JSON.stringify(await hall.get('briefings', 'red'))).toContain('Only in the last 2 minutes of rounds 3 and 4');

  await goTo(leader, 'Rules form');
  await leader.getByLabel('Minutes in a round').clear();
  await leader.getByLabel('Minutes in a round').pressSequentially('10');
  await expect(leader.locator('.card-row small:visible')).toHaveText([/last 3 minutes/, /last 1 minute/]);
});

test('changing the language keeps unsaved rules, and blames no other device', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader');
  await goTo(leader, 'Rules form');
  await fill(leader, { 'Points for the flag': 900 });
  await goTo(leader, 'Rules');
  await leader.getByLabel('Language').selectOption('nl');
  await expect(leader.locator('html')).toHaveAttribute('lang', 'nl');
  await leader.locator('.caution button').click();
  await expect.poll(async () => (await hall.get('rulebook')).rulebook.flag_points).toBe(900);
  expect((await hall.get('rulebook')).rulebook.cards[0].name).toBe('Generaal');
});

test('a refusal and a saved tap do not follow a helper into the next round', async ({ hall }) => {
  await hall.newGame();
  await hall.send('start_round', { force: true });
  const captain = await hall.join('red');
  await captain.route('**/commands', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), card: 'none' } }),
  );
  await press(captain, 'Ava', /^Scout,/);
  await expect(captain.locator('.refusal')).toContainText('This did not go through: “Scout for Ava”');
  await captain.unrouteAll();
  await press(captain, 'Ben', /^Scout,/);
  await saved(captain);
  await hall.send('end_round');
  await hall.send('confirm_round');
  await expect(captain.locator('.refusal')).toBeHidden();
  await expect(captain.locator('.latest .press')).toBeHidden();
  await press(captain, 'Connected');
  await expect(button(captain, 'Close')).toBeVisible();
  await expect(sheet(captain)).toContainText('Scout for Ava');
});

test('names that are half typed go along into another language', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader');
  await goTo(leader, 'Teams');
  await leader.locator('.roster textarea').fill('Mia\nNoor');
  await goTo(leader, 'Round');
  await hall.send('set_options', { language: 'de' });
  await expect(leader.locator('html')).toHaveAttribute('lang', 'de');
  await expect(leader.locator('.roster textarea')).toHaveValue('Mia\nNoor');
});
