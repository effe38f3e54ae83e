// What people do on the pages, by the words that they see.

import { expect } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';

const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** From now on, each tap on the page comes a tenth of a second after the last, as in a double tap. */
export const hurry = (page) => page.evaluate(() => (window.msBetweenTaps = 100));

/** Stops a page's installed clock. That takes a time which is still to come, and on a busy machine it may have passed. */
export const stopClock = (page) =>
  expect(async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000)).toPass({ timeout: 15_000 });

/** The button whose words begin with `words`, in the topmost dialog if one is open. */
export function button(scope, words) {
  const name = words instanceof RegExp ? words : new RegExp(`^${escaped(words)}(?![\\w-])`);
  return scope
    .getByRole('button', { name })
    .and((scope.page?.() ?? scope).locator('dialog[open] *, body:not(:has(dialog[open])) *'));
}

export async function press(scope, ...labels) {
  for (const words of labels) await button(scope, words).last().click();
}

/** The leader's pages that are not tabs: the tab that leads to each, and what to press there. */
const BEHIND_A_TAB = {
  Screen: ['Round', 'Control the scoreboard'],
  Reports: ['Round', 'Look into the score'],
  Jobs: ['Helpers', 'Do a helper’s job yourself'],
  'Rules form': ['Rules', 'Change the rules'],
};

export async function goTo(page, place) {
  const [tab, ...presses] = BEHIND_A_TAB[place] ?? [place];
  await page.getByRole('navigation').getByRole('button', { name: tab }).click();
  await press(page, ...presses);
}

/** Goes on from the job that a helper's link opens on, in any language. A captain chooses to track each player. */
export async function passJob(page) {
  await page.locator('.job:not([hidden]) .row').last().dispatchEvent('click');
  await expect(page.locator('.job')).toBeHidden();
}

export const deal = (captain, player, card) => press(captain, player, new RegExp(`^${card},`));
export const swap = (captain, player, card) => press(captain, player, 'Swap it', new RegExp(`^${card},`));

/** Tells a helper's phone of a whistle during play. */
export const hear = (page, words) => press(page, 'I heard a whistle', words);

export const skipCount = (leader) => press(leader, 'Skip the count', /^Confirm it as an estimate$/);

/** Each side is like 'Red Spy'. */
export async function tag(referee, ...sides) {
  for (const side of sides) {
    const [, team, card] = /^(\w+) (.*)/.exec(side);
    await press(referee.getByRole('region', { name: `${team} cards` }), new RegExp(`^${card}$`));
  }
}

export async function fill(page, fields) {
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label).filter({ visible: true }).last().fill(String(value));
  }
}

export const saved = (page) => expect(page.locator('.latest')).toContainText('Saved');
export const strip = (page) => page.locator('.strip:visible');
export const sheet = (page) => page.locator('dialog[open]').last();

/** The time left on the page's clock, in seconds. */
export async function secondsOn(page) {
  const [minutes, seconds] = (await page.getByRole('timer').textContent()).split(':').map(Number);
  return minutes * 60 + seconds;
}

/** Reads a role's code off the leader's screen, as a phone's camera would. */
export async function scan(leader, role) {
  await press(leader, role);
  const picture = PNG.sync.read(await leader.getByRole('img', { name: 'Join code' }).screenshot());
  await press(leader, 'Close');
  return jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height).data;
}
