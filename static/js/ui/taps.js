// Turns presses into calls on the model, and holds off painting while a finger is down.

import { settleDialogs } from './dialogs.js';
import { handlerOf, paint } from './dom.js';
import { beginTapFrame } from './tap-frame.js';
import { pluralRules } from './text.js';
import { beginTouch, distance, onInstantTap } from './touch.js';

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;
/** Painting resumes this long after `pointerup`, so that the click that follows hits the same element. */
const CLICK_LAG_MS = 120;
/** Painting resumes after this long in any case, because a native picker can prevent `pointerup`. */
const LONGEST_HOLD_MS = 4000;

/**
 * Paints the page from `model()` now and after every press. While a finger is down nothing is painted, so the press
 * goes to what was on screen when it began.
 * @param {() => object} model
 * @returns {() => void} Asks for a repaint.
 */
export function mount(model) {
  if (turnAwayOldBrowser()) return () => {};
  let heldUntil = 0;
  let retry = 0;
  let queued = false;
  let last = { at: -Infinity, clientX: 0, clientY: 0 };

  const repaint = () => {
    if (queued) return;
    queued = true;
    Promise.resolve().then(() => {
      queued = false;
      if (performance.now() < heldUntil) {
        clearTimeout(retry);
        retry = setTimeout(repaint, CLICK_LAG_MS);
        return;
      }
      paint(document.body, model());
      markStarted();
    });
  };
  /** @param {number} ms */
  const holdFor = (ms) => (heldUntil = performance.now() + ms);
  const release = () => {
    heldUntil = 0;
    repaint();
  };
  /**
   * @param {Event} event
   * @param {string} kind
   * @param {(element: any) => unknown[]} values
   */
  const call = (event, kind, values) => {
    const element = /** @type {Element} */ (event.target).closest(`[data-${kind}]`);
    if (!(element instanceof HTMLElement) || element.closest('[inert]')) return;
    const outcome = handlerOf(element, kind)?.(...values(element));
    if (outcome instanceof Promise) outcome.finally(repaint);
    release();
  };
  const catchUp = () => {
    settleDialogs();
    repaint();
  };
  /**
   * Notes a tap, unless it is the second half of a double tap. That goes by position and not by element, since the first half
   * may have put something new under the finger.
   * @param {Event} event
   * @param {{clientX: number, clientY: number}} point
   */
  const accept = (event, point) => {
    const isQuick = event.timeStamp - last.at < DOUBLE_TAP_MS && distance(point, last) < DOUBLE_TAP_PX;
    if (isQuick && !(/** @type {Element} */ (event.target).closest('[data-repeats], input, textarea'))) return false;
    last = { at: event.timeStamp, clientX: point.clientX, clientY: point.clientY };
    beginTapFrame(event.type === 'click' ? 'click' : 'touch', catchUp);
    return true;
  };

  addEventListener('keydown', settleDialogs, true);
  // One listener for all three, since each costs a slow phone a millisecond of the tap.
  addEventListener(
    'pointerdown',
    (event) => {
      settleDialogs();
      holdFor(LONGEST_HOLD_MS);
      beginTouch(event);
    },
    true,
  );
  addEventListener('pointerup', () => holdFor(CLICK_LAG_MS), true);
  addEventListener('pointercancel', release, true);
  onInstantTap((event, point) => accept(event, point) && call(event, 'tap', () => []));
  addEventListener('click', (event) => {
    const target = /** @type {Element} */ (event.target);
    const isPointer = event.detail > 0;
    if (isPointer && !accept(event, event)) return event.preventDefault();
    // A dialog's own box is filled by its content, so a click that reaches it was on the backdrop.
    if (target instanceof HTMLDialogElement && !target.querySelector('input, textarea')) call(event, 'close', () => []);
    else call(event, 'tap', () => []);
  });
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault());
  addEventListener(
    'cancel',
    (event) => event.target instanceof HTMLDialogElement && call(event, 'close', () => []),
    true,
  );
  // So that a typed number replaces the one that is there.
  addEventListener('focusin', ({ target }) => {
    if (target instanceof HTMLInputElement && 'selects' in target.dataset) target.select();
  });
  addEventListener('input', (event) => call(event, 'input', (field) => [field.value]));
  addEventListener('change', (event) => {
    call(event, 'change', (field) => {
      if (field.type !== 'file') return [field.value];
      const [file] = field.files;
      // Emptied, so that the same file can be chosen again once it has been mended.
      field.value = '';
      return [file];
    });
  });
  addEventListener('submit', (event) => {
    event.preventDefault();
    call(event, 'submit', (form) => [Object.fromEntries(new FormData(form, event.submitter)), form]);
  });
  setTimeout(() => pluralRules().select(1));
  repaint();
  return repaint;
}

const notice = document.querySelector('.unstarted');

const markStarted = () => notice?.remove();

/**
 * Says so if this browser is older than those supported. Safari 15.4 and Firefox 98 brought <dialog>, and `aspect-ratio`
 * is the last thing that the pages need of Chrome. One that is older still cannot load the scripts at all.
 * @returns {boolean} Whether it is.
 */
function turnAwayOldBrowser() {
  const isTooOld = typeof HTMLDialogElement === 'undefined' || !CSS.supports('aspect-ratio', '1');
  notice?.toggleAttribute('data-too-old', isTooOld);
  return isTooOld;
}
