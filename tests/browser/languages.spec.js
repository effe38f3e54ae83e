// Each translation on a small phone, a small projector and paper, and a game that changes its language.
// With SHOTS=1 each different screen is saved to tests/browser/shots/<language>, for someone to read.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse, Visitor } from '@fluent/syntax';
import { clippedTexts } from './support/clipping.js';
import { EnglishFinder } from './support/english.js';
import { BLUE, expect, LAPTOP, PHONE, RED, test } from './support/hall.js';
import { deal, goTo, press } from './support/hands.js';
import { playAnEvening, setUpAnEvening, Tour } from './support/tour.js';

const LOCALES = new URL('../../locales/', import.meta.url);
const SIZES = { scoreboard: { viewport: { width: 1024, height: 768 } }, print: LAPTOP };
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

function vocabulary(language) {
  const words = new Set();
  const collector = Object.assign(new Visitor(), {
    visitTextElement: ({ value }) => wordsIn(value).forEach((word) => words.add(word)),
  });
  const folder = new URL(`${language}/`, LOCALES);
  for (const file of readdirSync(folder)) collector.visit(parse(readFileSync(new URL(file, folder), 'utf8'), {}));
  return words;
}

/** Those of the texts that have a word which only the English catalogue has. */
function inEnglish(texts, language) {
  const [english, own] = [vocabulary('en'), vocabulary(language)];
  // The list of languages has English by its own name.
  const typed = wordsIn([...RED, ...BLUE, 'English', 'http://hall.test'].join(' '));
  const isEnglish = (word) => english.has(word) && !own.has(word) && !typed.includes(word);
  return texts.filter((text) => wordsIn(text.slice(text.indexOf(': '))).some(isEnglish));
}

async function savePicture(page, language, saved) {
  const words = (await page.locator('body').innerText()).replace(/\d/g, '');
  const key = createHash('sha1').update(words).digest('hex');
  if (saved.has(key)) return;
  const name = `${new URL(page.url()).pathname.slice(1)}-${String(saved.add(key).size).padStart(3, '0')}`;
  const path = `shots/${language}/${test.info().title.split(' ').pop()}-${name}.png`;
  await page.screenshot({ path: fileURLToPath(new URL(path, import.meta.url)) });
}

/** Fails for any English, and for any text that is cut off. */
async function takeTour(hall, language, take) {
  const [english, clipped, saved] = [new EnglishFinder(), new Set(), new Set()];
  const inspect = async (page) => {
    for (const fault of await page.evaluate(clippedTexts)) clipped.add(fault);
    if (process.env.SHOTS) await savePicture(page, language, saved);
  };
  const device = (role = 'print') => ({ ...(SIZES[role] ?? SMALL_PHONE), reducedMotion: 'reduce' });
  await hall.newGame({ language, name: '2026' });
  const page = await take(new Tour(hall, { watch: english.watch, device, inspect }));
  expect.soft([...clipped].sort()).toEqual([]);
  expect(inEnglish(await english.found(), language)).toEqual([]);
  return page;
}

for (const language of readdirSync(LOCALES).filter((folder) => folder !== 'en')) {
  test(`in ${language}, the leader sets up and prints the kit`, async ({ hall }) => {
    const kit = await takeTour(hall, language, setUpAnEvening);
    await expect(kit.locator('html')).toHaveAttribute('lang', language);
  });

  test(`in ${language}, every role plays a round`, ({ hall }) => takeTour(hall, language, playAnEvening));
}

test('a game takes the language of the browser, whose own rulebook comes first', async ({ hall }) => {
  const host = await hall.device({ ...LAPTOP, locale: 'de-CH' });
  await host.goto(hall.address(`host#key=${hall.server.hostKey}`));
  await host.locator('[data-tap=showOtherWays]').click();
  await expect(host.getByRole('radio').first()).toHaveValue('prisoners');
  await expect(host.getByRole('radio').first()).toBeChecked();
  await host.locator('.create').click();
  await host.locator('.tabs button').nth(1).click();
  await expect(host.locator('.squad h2')).toHaveText(['Rot', 'Blau']);
  await expect(host.locator('html')).toHaveAttribute('lang', 'de');
});

test('a change of language reaches a phone once it is back in range, with its taps, and holds on a cached page', async ({
  hall,
}) => {
  await hall.newGame();
  await hall.deal({ Ava: 'major' });
  await hall.send('start_round', { force: true });
  const [leader, red] = [await hall.join('leader'), await hall.join('red', { wifi: true })];
  const firstLink = red.url();
  await red.wifi.drop();
  await deal(red, 'Ava', 'Scout');

  await goTo(leader, 'Rules');
  await leader.getByLabel('Language').selectOption('Nederlands');
  await expect(leader.locator('html')).toHaveAttribute('lang', 'nl');
  await expect(red.locator('html')).toHaveAttribute('lang', 'en');

  await red.wifi.restore();
  await expect(red.locator('html')).toHaveAttribute('lang', 'nl');
  await expect(red.locator('.player', { hasText: 'Ava' })).toContainText('Verkenner');
  await expect.poll(() => hall.scores()).toEqual({ red: 0, blue: 200 });

  await red.wifi.drop();
  await red.goto('about:blank');
  await red.goto(firstLink);
  await expect(red.locator('html')).toHaveAttribute('lang', 'nl');
  await press(red, 'Ava', /^Spion,/);
  await expect(red.locator('.latest .press')).toHaveAttribute('data-state', 'waiting');
});
