// Which signal, if any, a change in the round calls for. A change that was noticed late is not signalled.

/** @import {View} from './types.js' */

/**
 * @typedef {{view: View, inTouch: boolean, at: number}} Snapshot A view as a page showed it, and when, by `Date.now()`.
 * @typedef {{kind: 'start' | 'minute' | 'over' | 'release' | 'come_in' | 'attack', cards?: string[]}} Signal
 */

const FRESH_MS = 3000;
/** The server's own limit for `heard_late`. */
const STILL_NEWS_MS = 5000;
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
  if (after.roll_call?.alarm && !before.roll_call?.alarm) return { kind: 'come_in' };
  if (after.floor) {
    const moved = after.floor.moves_made > (before.floor?.moves_made ?? 0);
    if (moved && after.floor.last_move?.attack) return { kind: 'attack' };
    if (after.phase === 'finished' && before.phase === 'running') return { kind: 'over' };
  }
  // A clock that was set by ear is too rough to signal by.
  if ([before, after].some(({ assumed }) => assumed && assumed !== 'by_clock')) return null;
  if (after.phase === 'counting')
    return ['running', 'paused'].includes(before.phase) && !after.heard_late ? { kind: 'over' } : null;
  if (after.phase !== 'running' && after.phase !== 'paused') return null;
  const left = after.clock.remaining_ms;
  if (before.phase === 'setup') {
    const isNews = after.phase === 'running' && !after.heard_late && after.plan.length_ms - left <= STILL_NEWS_MS;
    return isNews || after.floor ? { kind: 'start' } : null;
  }
  // A clock that is set, or a round that is reopened, releases a card only now, however little time it shows.
  const isLongGone = (/** @type {number} */ due) => after.heard_late && due - left > STILL_NEWS_MS;
  const cards = after.plan.late_cards
    .filter(
      ({ card, at_remaining_ms: due }) =>
        after.unlocked.includes(card) && !before.unlocked.includes(card) && !isLongGone(due),
    )
    .map(({ card }) => card);
  // The server announces a card that is due from the start just after the start itself.
  if (cards.length > 0 && !cards.every((card) => isDueFromStart(after, card))) return { kind: 'release', cards };
  return before.clock.remaining_ms > MINUTE_MS && left <= MINUTE_MS && left > MINUTE_MS - FRESH_MS
    ? { kind: 'minute' }
    : null;
}

/**
 * @param {View} view
 * @param {string} card
 */
const isDueFromStart = ({ plan }, card) =>
  plan.late_cards.some((late) => late.card === card && late.at_remaining_ms >= plan.length_ms);
