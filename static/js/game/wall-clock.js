// The device's date, without the jumps that come of setting it. Stamps are stored and compared across page loads, so the
// jumps so far are stored too.

import { LocalStore } from '../ui/storage.js';

/** A smaller difference between the date and the steady clock is drift. */
const JUMP_MS = 2000;
/** A page on screen reads the time far more often than this. After a longer gap, the device may have slept. */
const AWAKE_WITHIN_MS = 1000;

/** @type {LocalStore<number> | undefined} */
let store;
/** The last reading. @type {{date: number, steady: number, jumps: number, wasHidden: boolean} | undefined} */
let last;
let isHidden = false;

/**
 * A jump forward is taken for a change of date only if the page was on screen throughout, since sleep also stops the
 * steady clock while the date goes on.
 * @param {number} steady `performance.now()`.
 */
export function wallTime(steady) {
  if (!store) {
    store = new LocalStore('date');
    isHidden = document.hidden;
    document.addEventListener('visibilitychange', () => {
      isHidden = document.hidden;
      if (last) last.wasHidden = true;
    });
  }
  const date = Date.now();
  let jumps = store.get('jumps') ?? 0;
  if (last) {
    const [passed, jump] = [steady - last.steady, date - last.date - (steady - last.steady)];
    const wasAwake = !last.wasHidden && passed < AWAKE_WITHIN_MS;
    // It is added to the total that this page last knew, so that two tabs which see the same jump count it once.
    if (jump < -JUMP_MS || (jump > JUMP_MS && wasAwake && !document.hidden))
      jumps = store.set('jumps', Math.round(last.jumps + jump));
  }
  last = { date, steady, jumps, wasHidden: isHidden };
  return date - jumps;
}
