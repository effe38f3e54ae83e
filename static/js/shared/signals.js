// Which signal, if any, a change in the round calls for. A change that was noticed late is not signalled.

/** @import {View} from './types.js' */

/**
 * @typedef {{view: View, inTouch: boolean, at: number}} Snapshot A view as a page showed it, and when, by `Date.now()`.
 * @typedef {{kind: 'start' | 'minute' | 'over' | 'release' | 'come_in' | 'attack', cards?: string[]}} Signal
 */

const FRESH_MS = 3000;
const MINUTE_MS = 60_000;

/**
 * Out of touch a page signals only what its own deadlines bring, and on coming back it signals nothing that it missed.
 * @param {Snapshot | null} earlier
 * @param {Snapshot} later
 * @returns {Signal | null}
 */
export function signalBetween(earlier, later) {
  if (!earlier || later.at - earlier.at > FRESH_MS || (later.inTouch && !earlier.inTouch)) return null;
  const [before, after] = [earlier.view, later.view];
  if (before.round !== after.round) return null;
  if (after.roll_call && !before.roll_call) return { kind: 'come_in' };
  if (after.floor) {
    const moved = after.floor.moves_made > (before.floor?.moves_made ?? 0);
    if (moved && after.floor.last_move?.attack) return { kind: 'attack' };
    if (after.phase === 'finished' && before.phase === 'running') return { kind: 'over' };
  }
  if (after.phase === 'counting' && ['running', 'paused'].includes(before.phase)) return { kind: 'over' };
  if (after.phase !== 'running' && after.phase !== 'paused') return null;
  if (before.phase === 'setup') return { kind: 'start' };
  const cards = after.unlocked.filter((card) => !before.unlocked.includes(card));
  if (cards.length > 0) return { kind: 'release', cards };
  const left = after.clock.remaining_ms;
  return before.clock.remaining_ms > MINUTE_MS && left <= MINUTE_MS && left > MINUTE_MS - FRESH_MS
    ? { kind: 'minute' }
    : null;
}
