// The slide alone, in a frame on the leader's page. The leader's page hands it each slide, so it needs no
// connection of its own, and is not listed as a scoreboard that has joined.

import { hasLives } from '../game/game.js';
import { keepPageOffline } from '../shell/secure.js';
import { fitTexts } from '../ui/fit.js';
import { mount } from '../ui/taps.js';
import { speakOfLives } from '../ui/text.js';
import { gridOfTeams } from './grid.js';
import { prepareSlide, slides } from './slides.js';

/** @import {Book, View} from '../game/types.js' */

const TICK_MS = 100;

/** `place` differs from one slide to the next. */
const frame = /** @type {HTMLElement & {showing?: {view: View, book: Book, place: string} | null}} */ (frameElement);

export const isPreview = () => Boolean(frame?.closest('.preview'));

export function runPreview() {
  /** @type {string | undefined} */
  let painted;

  /** @type {() => void} */
  const repaint = mount(() => {
    const scene = frame.showing && { ...frame.showing, repaint, inTouch: true };
    if (scene) speakOfLives(hasLives(scene.view));
    if (scene?.view.slide) prepareSlide(scene, scene.view.slide);
    queueMicrotask(fitTexts);
    const page = { game: '', round: '', live: null, floor: null, flash: null, controls: null };
    const shown = { ...page, ...gridOfTeams(scene?.view ?? { sides: {} }), slides: scene ? slides(scene) : [] };
    return { header: null, link: null, absent: null, page: shown };
  });

  setInterval(() => {
    const place = frame.showing?.place;
    if (place && place !== painted) frame.scrollIntoView({ block: 'nearest' });
    if (place || painted) repaint();
    painted = place;
  }, TICK_MS);
  document.body.classList.add('preview');
  keepPageOffline();
  repaint();
}
