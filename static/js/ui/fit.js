// Shrinks each `data-fit` text until it fits its box, since names and house rules can be long.

const STEP = 0.92;
const SMALLEST = 0.2;
/** `data-fit="words"` shrinks only to keep each word whole. One that is too long even at this size is broken after all. */
const SMALLEST_FOR_WORDS = 0.7;

/** @type {WeakMap<Element, string>} */
const fitted = new WeakMap();

/**
 * With `data-fit="width"` or `"words"` only the width counts, since Firefox takes digits on a tight line for an overflow.
 * @param {HTMLElement} box
 */
const spills = (box) =>
  box.scrollWidth > box.clientWidth + (box.dataset.fit === 'words' ? 0 : 1) ||
  (!box.dataset.fit && box.scrollHeight > box.clientHeight + 1);

export function fitTexts() {
  for (const box of document.querySelectorAll('[data-fit]')) {
    if (!(box instanceof HTMLElement) || box.clientWidth === 0) continue;
    const state = () => `${box.textContent} ${box.clientWidth} ${box.clientHeight} ${innerHeight}`;
    if (fitted.get(box) === state()) continue;
    const keepsWords = box.dataset.fit === 'words';
    let scale = 1;
    box.removeAttribute('data-broken');
    do {
      box.style.setProperty('--fit', String(scale));
      scale *= STEP;
    } while (spills(box) && scale > (keepsWords ? SMALLEST_FOR_WORDS : SMALLEST));
    if (keepsWords && spills(box)) box.toggleAttribute('data-broken', true);
    fitted.set(box, state());
  }
}

addEventListener('resize', fitTexts);
