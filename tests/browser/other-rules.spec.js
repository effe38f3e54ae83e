// Other groups' rulebooks: choosing one, its settings in the form, and the strength on its cards.

import { readFileSync } from 'node:fs';
import { expect, LAPTOP, PHONE, test } from './support/hall.js';
import { button, fill, goTo, press, sheet } from './support/hands.js';
import { look } from './support/look.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const ONCE = { schemes: ['dark'] };

const rulesOf = async (hall) => (await hall.get('rulebook')).rulebook;
const cardOf = (rules, id) => rules.cards.find((card) => card.id === id);

async function save(leader) {
  await press(leader, 'Save the rules');
  await expect(leader.locator('.changes')).toBeHidden();
}

test('a small phone offers each rulebook, and the default is one press away', async ({ hall }) => {
  const host = await hall.device(SMALL_PHONE);
  await host.goto(hall.address(`host#key=${hall.server.hostKey}`));
  await look(host, 'other-rules-host', ONCE);
  await press(host, 'Create the game');
  await goTo(host, 'Rules form');
  await expect(host.getByLabel('These rules are called')).toHaveValue('Human Stratego');
  for (const name of ['Levend Stratego', 'Scout chits', 'Prisoners']) {
    await host.goto(hall.address('host'));
    await press(host, 'Other ways to play');
    await host.getByRole('radio', { name }).check();
    await button(host, 'Create the game').press('Enter');
    await goTo(host, 'Rules form');
    await expect(host.getByLabel('These rules are called')).toHaveValue(name);
  }
});

test('a jail, a carried flag and “all of them” outlast a reload, another device’s save and a file', async ({
  hall,
}) => {
  await hall.newGame();
  const leader = await hall.join('leader', { on: SMALL_PHONE });
  const needs = leader.getByLabel('How many must be captured');
  await goTo(leader, 'Rules form');
  await leader.getByLabel('Whoever loses a duel').selectOption('Goes to jail');
  await leader.getByRole('switch', { name: 'brought home' }).click();
  await look(leader, 'other-rules-form', ONCE);
  await press(leader, 'More about Spy');
  await expect(needs).toBeHidden();
  await leader.getByLabel('When it is captured').selectOption('Its captors win the round');
  await needs.selectOption('All of them');
  await look(leader, 'other-rules-card', ONCE);
  await press(leader, 'Done');
  await leader.reload();
  const theirs = readFileSync(new URL('../../static/rulebooks/human-stratego.toml', import.meta.url), 'utf8');
  await hall.send('set_rulebook', { rulebook_toml: theirs.replace('750', '400') });
  await goTo(leader, 'Rules form');
  await expect(leader.locator('.changes')).toContainText('changed on another device');
  await press(leader, 'Save the rules', 'Add my changes to theirs');
  await expect(leader.locator('.changes')).toBeHidden();
  const saved = await rulesOf(hall);
  expect(saved).toMatchObject({ on_loss: 'jail', flag_carried: true, flag_points: 400 });
  expect(cardOf(saved, 'spy')).toMatchObject({ capture: 'wins_round', capture_needs: 'all' });
  const [download] = await Promise.all([leader.waitForEvent('download'), press(leader, 'Download rules')]);

  await leader.getByRole('switch', { name: 'There is a flag' }).click();
  await expect(leader.getByRole('switch', { name: 'brought home' })).toBeHidden();
  await press(leader, 'More about Spy');
  await expect(needs).toHaveValue('all');
  await leader.getByLabel('When it is captured').selectOption('Play goes on');
  await press(leader, 'Done');
  await save(leader);
  expect((await rulesOf(hall)).flag_carried).toBe(false);
  expect(cardOf(await rulesOf(hall), 'spy').capture_needs).toBeUndefined();

  await leader.getByLabel('Upload').setInputFiles(await download.path());
  await save(leader);
  expect(await rulesOf(hall)).toEqual(saved);
});

test('a draft from before there were jails can be saved', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader');
  await goTo(leader, 'Rules form');
  await fill(leader, { 'Minutes in a round': 8 });
  const removed = await leader.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.endsWith('draft'));
    const newer = /"(on_loss|flag_carried)":[^,]*,/g;
    const draft = localStorage[key];
    localStorage[key] = draft.replace(newer, '');
    return draft.match(newer).length;
  });
  expect(removed).toBe(4);
  await leader.reload();
  await goTo(leader, 'Rules form');
  await expect(leader.getByLabel('Whoever loses a duel')).toHaveValue('new_card');
  await expect(leader.getByRole('switch', { name: 'brought home' })).not.toBeChecked();
  await save(leader);
  expect(await rulesOf(hall)).toMatchObject({ round_minutes: 8, on_loss: 'new_card' });
});

test('the floor offers none of these settings, and plays as if a file had none', async ({ hall }) => {
  const classic = readFileSync(new URL('../../static/rulebooks/classic.toml', import.meta.url), 'utf8');
  const toml = `on_loss = "jail"\nflag_points = 5\nflag_carried = true\n${classic}`;
  await hall.newGame({ mode: 'floor', rulebook_toml: toml });
  expect((await hall.get('view')).jail).toBeFalsy();
  const leader = await hall.join('leader');
  await goTo(leader, 'Rules form');
  await expect(leader.getByLabel('When two cards are equal')).toBeVisible();
  await expect(leader.getByLabel('Whoever loses a duel')).toBeHidden();
  await expect(leader.getByRole('switch', { name: 'brought home' })).toBeHidden();
  await press(leader, 'More about Flag');
  await expect(leader.getByLabel('When it is captured')).toHaveValue('wins_round');
  await expect(leader.getByLabel('How many must be captured')).toBeHidden();
});

test('with a jail, spare cards are fitted away and the form says which ranks went', async ({ hall }) => {
  await hall.newGame({ rulebook: 'prisoners' });
  const leader = await hall.join('leader', { on: PHONE });
  await expect(leader.locator('.caution')).toContainText('has 16 for 6 players a side. Every Spy must be dealt');
  await press(leader, 'Make the right number of cards');
  await expect(leader.locator('.caution:visible')).toHaveCount(0);
  await goTo(leader, 'Rules form');
  const colonel = leader.locator('.card-row', { has: leader.getByLabel('Count of Colonel') });
  await expect(colonel.getByText('Left out')).toBeVisible();
  await colonel.scrollIntoViewIfNeeded();
  await look(leader, 'other-rules-deck', ONCE);
  await fill(leader, { 'Count of Marshal': 2, 'Points of Spy': 5, 'Players on each team': 20 });
  await press(leader, 'Make the right number of cards');
  await expect(colonel.getByText('Left out')).toBeHidden();
  await save(leader);
  const rules = await rulesOf(hall);
  expect(rules.cards.reduce((sum, card) => sum + card.count, 0)).toBe(20);
  expect(cardOf(rules, 'spy')).toMatchObject({ count: 2, points: 5, strength: 1 });
});

test('cards worth a point each show their strength on paper, slides and phones, and the Bomb shows none', async ({
  hall,
}) => {
  const strengths = ['10', '9', '8', '7', '6', '5', '4', '3', '2', '1', ''];
  await hall.newGame({ rulebook: 'levend-stratego' });
  const paper = await hall.device(LAPTOP);
  await paper.goto(hall.address(`print#game=${hall.game.id}&paper=kit&key=${hall.keyOf('leader')}`));
  const emblem = (name) =>
    paper
      .locator('.deck article', { has: paper.getByRole('heading', { name }) })
      .first()
      .locator('.emblem');
  await expect(emblem('Marshal')).toHaveText('10');
  await expect(emblem('Bomb')).toHaveText('');
  await expect(paper.locator('.grid .strength')).toHaveText(strengths);

  const board = await hall.join('scoreboard');
  await hall.send('show', { screen: 'briefing', step: 2 });
  await expect(board.locator('.slide .faces span')).toHaveText(strengths);
  await look(board, 'other-rules-ladder', ONCE);

  await hall.send('set_options', { cardless: true });
  const captain = await hall.join('red', { on: SMALL_PHONE });
  await press(captain, 'Ava');
  await expect(sheet(captain).locator('.tile .strength')).toHaveText(strengths);
  await look(captain, 'other-rules-deal', ONCE);
  await press(captain, /^Major,/);
  await expect(captain.locator('.rank')).toContainText('Strength 7');

  await hall.send('set_options', { cardless: false });
  await hall.send('start_round', { force: true });
  const referee = await hall.join('referee', { on: SMALL_PHONE });
  await expect(referee.getByRole('region', { name: 'Red cards' }).locator('.strength')).toHaveText(strengths);
  await look(referee, 'other-rules-referee', ONCE);
  await hall.send('tag', { tagger: { team: 'red', card: 'marshal' }, tagged: { team: 'blue', card: 'major' } });
  await hall.send('end_round');
  await hall.send('confirm_round');
  await hall.send('show', { screen: 'reveal', step: 1 });
  const taken = board.locator('.haul .face');
  await expect(taken.locator('i')).toHaveText('7');
  await expect(taken.locator('span')).toHaveText('× 1');
  await look(board, 'other-rules-haul', ONCE);
});
