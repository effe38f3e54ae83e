// What people do on the pages, by the words that they see.

import { expect } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';

const lastTaps = new WeakMap();
const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** Taps no faster than a person who means two taps, since the pages take anything faster in one place as one. */
export async function tap(target) {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const spot = { x: x + width / 2, y: y + height / 2 };
  const last = lastTaps.get(page);
  if (last && Math.hypot(last.x - spot.x, last.y - spot.y) < 40)
    await page.waitForTimeout(Math.max(0, last.at + 380 - Date.now()));
  await target.click();
  lastTaps.set(page, { ...spot, at: Date.now() });
}

/** The button whose words begin with `words`, in the topmost dialog if one is open. */
export function button(scope, words) {
  const name = words instanceof RegExp ? words : new RegExp(`^${escaped(words)}(?![\\w-])`);
  return scope
    .getByRole('button', { name })
    .and((scope.page?.() ?? scope).locator('dialog[open] *, body:not(:has(dialog[open])) *'));
}

export async function press(scope, ...labels) {
  for (const words of labels) await tap(button(scope, words).last());
}

export const goTo = (page, tab) => tap(page.getByRole('navigation').getByRole('button', { name: tab }));

export const deal = (captain, player, card) => press(captain, player, new RegExp(`^${card},`));
export const swap = (captain, player, card) => press(captain, player, 'Swap it', new RegExp(`^${card},`));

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

/** Reads a role's code off the leader's screen, as a phone's camera would. */
export async function scan(leader, role) {
  await press(leader, role);
  const picture = PNG.sync.read(await leader.getByRole('img', { name: 'Join code' }).screenshot());
  await press(leader, 'Close');
  return jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height).data;
}
