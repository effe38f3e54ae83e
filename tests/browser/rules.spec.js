// Where editing the rules meets the rest of the evening.

import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './support/hall.js';
import { button, fill, goTo, press, sheet, strip } from './support/hands.js';
import { look } from './support/look.js';

const rulesOf = async (hall) => (await hall.get('rulebook')).rulebook;
const cardOf = (rules, id) => rules.cards.find((card) => card.id === id);

async function retype(page, label, text) {
  await page.getByRole('textbox', { name: label, exact: true }).fill('');
  await page.keyboard.type(text);
}

test('unsaved rules outlast a reload, a lost network and another device’s save', async ({ hall }) => {
  await hall.newGame();
  const leader = await hall.join('leader', { wifi: true });
  await goTo(leader, 'Rules form');
  await retype(leader, 'Rounds', '12');
  await expect(leader.getByText('of rounds 11 and 12')).toBeVisible();
  await retype(leader, 'Rounds', '3');
  await press(leader, 'More about Scout');
  await fill(leader, { 'Strength in a duel': 7 });
  await leader.getByLabel('Place in the deck').selectOption('After General');
  await look(leader, 'rules-card', { schemes: ['dark'], axe: false });
  await press(leader, 'Done');
  await retype(leader, 'Points of Scout', '75');
  await leader.reload();
  await expect(leader.locator('.caution')).toContainText('not saved');
  await goTo(leader, 'Rules form');
  const [download] = await Promise.all([leader.waitForEvent('download'), press(leader, 'Download rules')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('rounds = 3');

  leader.wifi.drop();
  await fill(leader, { 'Minutes in a round': 8, 'Points of Major': 10 });
  await expect(leader.locator('.changes')).toContainText('Kept on this device');
  const theirs = readFileSync(new URL('../../static/rulebooks/human-stratego.toml', import.meta.url), 'utf8');
  await hall.send('set_rulebook', { rulebook_toml: theirs.replace('750', '400') });
  leader.wifi.restore();
  await expect(leader.locator('.changes')).toContainText('changed on another device');
  await expect(
    leader
      .locator('.grid tr', { hasText: /^\s*Major/ })
      .locator('td')
      .nth(6),
  ).toHaveText('lose');
  await press(leader, 'Save the rules');
  await look(leader, 'rules-overtaken', { schemes: ['dark'], axe: false });
  await press(leader, 'Add my changes to theirs');
  await expect(leader.locator('.changes')).toBeHidden();
  const rules = await rulesOf(hall);
  expect(rules).toMatchObject({ rounds: 3, round_minutes: 8, flag_points: 400 });
  expect(rules.cards[1]).toMatchObject({ id: 'scout', points: 75, strength: 7 });
  expect(['atom-bomb', 'hydrogen-bomb'].map((id) => cardOf(rules, id).unlock.rounds)).toEqual([[2, 3], [3]]);
});

test('printing and starting first say what is wrong with the rules, and mend it', async ({ hall }) => {
  await hall.newGame({ blue: Array.from({ length: 24 }, (_, number) => `Kim${number}`) });
  await hall.deal({ Ava: 'major', Ben: 'general' });
  await hall.send('plan_round', { length_ms: 60_000, last: true });
  const leader = await hall.join('leader', { on: PHONE });
  await leader.locator('.caution').last().scrollIntoViewIfNeeded();
  await look(leader, 'rules-cautions', { schemes: ['light'] });
  await goTo(leader, 'Rules form');
  await fill(leader, { 'Count of Major': 0 });
  await goTo(leader, 'Rules');
  await press(leader, 'Print the kit');
  await expect(sheet(leader).locator('li')).toHaveText([/not saved/, /too small/, /Hydrogen Bomb are never released/]);
  await look(leader, 'rules-print', { schemes: ['dark'], axe: false });
  await press(leader, 'Save the rules');
  await expect(sheet(leader).locator('li')).toHaveText([/Red must deal again to Ava,/, /Change this round” is reset/]);
  await press(leader, 'Save anyway');
  await expect(sheet(leader)).toContainText('35 cards for 24 players');
  await press(leader, 'Make the right number of cards');
  await expect(sheet(leader).locator('li')).toHaveText([/never released/]);
  await press(leader, 'Bring into play in round 1');
  await expect(sheet(leader)).toContainText('The rules are saved');
  const [kit] = await Promise.all([leader.waitForEvent('popup'), press(leader, 'Print the kit')]);
  await expect(kit.locator('.supplies')).toContainText('74');
  await kit.close();

  await goTo(leader, 'Rules form');
  await fill(leader, { 'Minutes in a round': 9 });
  await goTo(leader, 'Round');
  await press(leader, 'Start round 1');
  await expect(sheet(leader)).toContainText(/not saved[^]*Red has not dealt again to Ava/);
  await press(leader, 'Save the rules', 'Save anyway');
  await expect(sheet(leader)).toContainText('Not everyone is ready');
  await expect(button(leader, 'Save the rules')).toBeHidden();
  await press(leader, 'Start anyway');
  await expect(strip(leader)).not.toContainText('Getting ready');
  expect((await hall.get('view')).plan.length_ms).toBe(9 * 60_000);
});
