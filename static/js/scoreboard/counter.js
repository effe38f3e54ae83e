// Numbers that count up to their new value.

import { pageState } from '../ui/state.js';

const COUNT_MS = 900;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

const memory = pageState('page', () => ({
  counters: /** @type {Map<string, {from: number, to: number, began: number, value: number}>} */ (new Map()),
  frameRequested: false,
}));

/**
 * Moves a counter towards `target`, and asks for a repaint on the next frame until it is there.
 * @param {string} name
 * @param {number} target
 * @param {() => void} repaint
 * @param {number} [first] Where a new counter starts.
 */
export function advanceCounter(name, target, repaint, first = target) {
  const now = performance.now();
  const { from, to, began } = memory.counters.get(name) ?? { from: first, to: target, began: now };
  const progress = reducedMotion.matches ? 1 : Math.min(1, (now - began) / COUNT_MS);
  const value = Math.round(from + (to - from) * (1 - (1 - progress) ** 3));
  memory.counters.set(
    name,
    to === target ? { from, to, began, value } : { from: value, to: target, began: now, value },
  );
  if (value === target || memory.frameRequested) return;
  memory.frameRequested = true;
  requestAnimationFrame(() => {
    memory.frameRequested = false;
    repaint();
  });
}

/**
 * Where `advanceCounter` last left a counter.
 * @param {string} name
 */
export const counterValue = (name) => memory.counters.get(name)?.value ?? 0;
