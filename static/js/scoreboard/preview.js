// The slide alone, in a frame on the leader's Screen tab. The frame's `data-seq` says when the game has changed, so this
// needs no connection of its own, and is not listed as a scoreboard that has joined.

import { fitTexts } from '../shared/fit.js';
import { Seat } from '../shared/seat.js';
import { mount } from '../shared/taps.js';
import { prepareSlide, slides } from './slides.js';

/** @import {Book, View} from '../shared/types.js' */

const TICK_MS = 100;
const RETRY_MS = 1000;

const frame = /** @type {HTMLElement} */ (frameElement);

export const isPreview = () => Boolean(frame?.dataset.seq);

export function runPreview() {
  const seat = new Seat('scoreboard');
  /** @type {View | null} */
  let view = null;
  /** @type {Book | null} */
  let book = null;
  /** The `data-slide` that was last scrolled into view. @type {string | undefined} */
  let scrolledTo;

  /** @type {() => void} */
  const repaint = mount(() => {
    const scene = view && book && { view, book, repaint, inTouch: true };
    if (scene?.view.slide) prepareSlide(scene, scene.view.slide);
    queueMicrotask(fitTexts);
    const page = { game: '', round: '', live: null, floor: null, flash: null, controls: null };
    return { header: null, link: null, absent: null, page: { ...page, slides: scene ? slides(scene) : [] } };
  });

  /** @returns {Promise<boolean>} False if the server was not reached. */
  async function catchUp() {
    if (view && view.seq >= Number(frame.dataset.seq)) return true;
    const latest = await seat.request('view');
    if (!latest.ok) return false;
    if (book?.seq !== latest.body.rulebook_seq) {
      const rules = await seat.request('rulebook');
      if (!rules.ok) return false;
      book = rules.body;
    }
    view = latest.body;
    return true;
  }

  async function tick() {
    // A hidden frame is told of no changes, and must not come back with an old slide.
    const slide = frame.offsetParent ? frame.dataset.slide : undefined;
    if (!slide) view = null;
    else if (slide !== scrolledTo) frame.scrollIntoView({ block: 'nearest' });
    scrolledTo = slide;
    const failed = slide && !(await catchUp());
    repaint();
    setTimeout(tick, failed ? RETRY_MS : TICK_MS);
  }

  document.body.classList.add('preview');
  tick();
}
