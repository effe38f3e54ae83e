// Numbers that count up to their new value.

const COUNT_MS = 900;
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** @type {Map<string, {from: number, to: number, began: number}>} */
const counters = new Map();
let frameWanted = false;

/**
 * The value to show now for a number on its way to `target`.
 * @param {string} name
 * @param {number} target
 * @param {() => void} repaint
 * @param {number} [first] Where a number starts that has not been shown before.
 */
export function counted(name, target, repaint, first = target) {
  const now = performance.now();
  const counter = counters.get(name) ?? { from: first, to: target, began: now };
  const progress = stillness.matches ? 1 : Math.min(1, (now - counter.began) / COUNT_MS);
  const value = Math.round(counter.from + (counter.to - counter.from) * (1 - (1 - progress) ** 3));
  counters.set(name, counter.to === target ? counter : { from: value, to: target, began: now });
  if (value !== target && !frameWanted) {
    frameWanted = true;
    requestAnimationFrame(() => {
      frameWanted = false;
      repaint();
    });
  }
  return value;
}
