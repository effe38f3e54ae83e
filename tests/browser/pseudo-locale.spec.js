// No text bypasses the catalogue. The server words every message without the letters a to z and all names are Greek,
// so none of those letters may show.

import { readFileSync } from 'node:fs';
import { EnglishFinder, inGreek } from './support/english.js';
import { expect, LAPTOP, test as base } from './support/hall.js';
import { playAnEvening, playOnTheFloor, setUpAnEvening, Tour, visitTheLobby } from './support/tour.js';

const test = base.extend({ serverEnvironment: { HUMAN_STRATEGO_PSEUDO_LOCALE: '1' } });

/** The browser words dates itself. */
function writeDatesInGreek() {
  Date.prototype.toLocaleDateString = function (_, options) {
    return new Intl.DateTimeFormat('el', options).format(this);
  };
}

for (const [title, take, preset, mode] of [
  ['the leader sets up an evening', setUpAnEvening, 'human-stratego'],
  ['every role plays an evening to its end', playAnEvening, 'human-stratego'],
  ['the floor game', playOnTheFloor, 'classic', 'floor'],
  ['the pages outside a game', visitTheLobby, 'human-stratego'],
]) {
  test(title, async ({ hall }) => {
    const toml = readFileSync(new URL(`../../static/rulebooks/${preset}.toml`, import.meta.url), 'utf8');
    const rulebook = toml.replace(/(?<=^name = ").*(?=")/gm, inGreek);
    await hall.newGame({ name: inGreek('Friday night'), rulebook_toml: rulebook, respelt: inGreek, mode });
    const english = new EnglishFinder();
    const watch = (page) => page.addInitScript(writeDatesInGreek).then(() => english.watch(page));
    await take(new Tour(hall, { watch, device: () => ({ ...LAPTOP, reducedMotion: 'reduce' }), respelt: inGreek }));
    expect(await english.found()).toEqual([]);
  });
}
