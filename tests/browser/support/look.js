// Checks a screen as it stands. With SHOTS=1 it also saves a picture to tests/browser/shots, for a person to look at.
// SHOTS=phones saves each phone's screen with large text instead, at two sizes, light and dark.

import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const SMALL = { width: 320, height: 568 };
const USUAL = { width: 390, height: 844 };
const BOTH = ['light', 'dark'];

/** As the browser's own zoom would, which also tells the page that its size has changed. */
export const setTextSize = (page, size) =>
  page.evaluate((size) => {
    document.documentElement.style.fontSize = size;
    dispatchEvent(new Event('resize'));
  }, size);

/** Runs `check` with large text, on a small phone unless told otherwise, and then puts the page back as it was. */
export async function withLargeText(page, check, size = SMALL) {
  const ownSize = page.viewportSize();
  const ownText = await page.evaluate(() => document.documentElement.style.fontSize);
  await page.setViewportSize(size);
  await setTextSize(page, '125%');
  await check();
  await setTextSize(page, ownText);
  await page.setViewportSize(ownSize);
}

async function savePictures(page, name, schemes) {
  for (const colorScheme of schemes) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.waitForTimeout(250);
    const file = `../shots/${name}-${page.viewportSize().width}-${colorScheme}.png`;
    await page.screenshot({ path: fileURLToPath(new URL(file, import.meta.url)) });
  }
}

function layoutFaults() {
  const faults = [];
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push('The page scrolls sideways');
  for (const target of document.querySelectorAll(
    'button, a, select, textarea, input:not([type=checkbox], [type=radio], [type=file])',
  )) {
    const { width, height } = target.getBoundingClientRect();
    // Ten squares across a phone cannot each be 48 px.
    const least = target.closest('.floor') ? 32 : 47.5;
    if (width > 0 && Math.min(width, height) < least)
      faults.push(`Too small to press: ${target.outerHTML.slice(0, 120)}`);
  }
  const tabs = document.querySelector('.tabs');
  if (tabs && tabs.scrollWidth > tabs.clientWidth) faults.push('The tabs do not fit');
  if (document.querySelector('.board') && scrollHeight > clientHeight) faults.push('The scoreboard scrolls');
  const texts = document.createTreeWalker(
    document.querySelector('.board') ?? document.createElement('p'),
    NodeFilter.SHOW_TEXT,
  );
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const { width, left, right, top, bottom } = text.parentElement.getBoundingClientRect();
    const outside = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    if (width > 0 && text.data.trim() && outside) faults.push(`Off the screen: ${text.data}`);
  }
  for (const box of document.querySelectorAll('[data-fit]')) {
    const spills =
      box.scrollWidth > box.clientWidth + 1 || (!box.dataset.fit && box.scrollHeight > box.clientHeight + 1);
    if (spills && box.clientWidth > 0) faults.push(`Does not fit: ${box.textContent}`);
  }
  return faults;
}

export const checkLayout = async (page, name) => expect.soft(await page.evaluate(layoutFaults), name).toEqual([]);

export async function look(page, name, { schemes = BOTH, axe = true } = {}) {
  if (process.env.SHOTS === 'phones' && page.viewportSize().width < 500) {
    for (const size of [SMALL, USUAL]) await withLargeText(page, () => savePictures(page, name, BOTH), size);
  } else if (process.env.SHOTS) await savePictures(page, name, schemes);
  for (const colorScheme of schemes) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    if (!axe) continue;
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ preload: false, iframes: false })
      .analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
    expect.soft(found, `${name} in ${colorScheme}`).toEqual([]);
  }
  await checkLayout(page, name);
  await page.emulateMedia({ reducedMotion: null });
}
