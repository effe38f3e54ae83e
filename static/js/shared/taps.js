// Turns presses into calls on the model, and holds off painting while a finger is down.

import { hurryDialogs, settleDialogs } from './dialogs.js';
import { handlerOf, paint } from './dom.js';
import { pluralRules } from './text.js';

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
  let holding = 0;
  let queued = false;
  let last = { at: -Infinity, x: 0, y: 0 };

  const repaint = () => {
    if (queued) return;
    queued = true;
    queueMicrotask(() => {
      queued = false;
      if (!holding) paint(document.body, model());
    });
  };
  const release = () => {
    clearTimeout(holding);
    holding = 0;
    repaint();
  };
  /** @param {number} ms */
  const holdFor = (ms) => {
    clearTimeout(holding);
    holding = setTimeout(release, ms);
  };
  /**
   * @param {Event} event
   * @param {string} kind
   * @param {(element: any) => unknown[]} values
   */
  const call = (event, kind, values) => {
    const element = /** @type {Element} */ (event.target).closest(`[data-${kind}]`);
    if (!(element instanceof HTMLElement)) return;
    Promise.resolve(handlerOf(element, kind)?.(...values(element))).finally(repaint);
    release();
  };

  for (const type of ['pointerdown', 'keydown']) addEventListener(type, settleDialogs, true);
  addEventListener('pointerdown', () => holdFor(LONGEST_HOLD_MS), true);
  addEventListener('pointerup', () => holdFor(CLICK_LAG_MS), true);
  addEventListener('pointercancel', release, true);
  addEventListener('click', (event) => {
    const target = /** @type {Element} */ (event.target);
    // A double tap is detected by position and not by element, since the first tap may have put something new under the finger.
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP_PX;
    const isPointer = event.detail > 0;
    if (
      isPointer &&
      near &&
      event.timeStamp - last.at < DOUBLE_TAP_MS &&
      !target.closest('[data-repeats], input, textarea')
    ) {
      event.preventDefault();
      return;
    }
    if (isPointer) {
      last = { at: event.timeStamp, x: event.clientX, y: event.clientY };
      hurryDialogs();
    }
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
