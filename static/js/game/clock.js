// Time on a phone: how long ago something was, and what the round's deadlines have done since the last view.

import { t } from '../ui/text.js';
import { wallTime } from './wall-clock.js';

/** @import {Stamp, View} from './types.js' */

/** Tells this page load's steady clock from another's. It is read once, because WebKit's moves with the date. */
const PAGE = performance.timeOrigin;

/** @returns {Stamp} */
export function stamp() {
  const steady = performance.now();
  return { wall: wallTime(steady), steady, page: PAGE };
}

/**
 * Milliseconds between two stamps. The date can be set back while no page is open, and the steady clock stops during sleep. Both faults
 * make the time too short, so the longer of the two is taken.
 * @param {Stamp} then
 * @param {Stamp} [now]
 */
export function since(then, now = stamp()) {
  const steady = then.page === now.page ? now.steady - then.steady : 0;
  return Math.round(Math.max(now.wall - then.wall, steady, 0));
}

/**
 * Moves a view on in time: the start, late cards and the end, assuming that the leader has changed nothing.
 * @param {View} view
 * @param {number} ms Below 0, it winds a clock back to a moment before the view.
 * @returns {View}
 */
export function project(view, ms) {
  const later = { ...view, now_ms: view.now_ms + ms };
  const { remaining_ms: left, starts_in_ms: startsIn = null } = view.clock;
  /** @type {(from: View, clock: Partial<View['clock']>) => View} */
  const withClock = (from, clock) => ({ ...from, clock: { ...from.clock, ...clock } });
  /** @type {(since: number) => View} */
  const runningSince = (since) => project({ ...inPhase(view, 'running'), now_ms: since }, later.now_ms - since);
  if (view.floor) return later;
  if (view.phase === 'setup' && startsIn !== null)
    return ms < startsIn ? withClock(later, { starts_in_ms: startsIn - ms }) : runningSince(view.now_ms + startsIn);
  if (view.ran_out_at_ms && later.now_ms < view.ran_out_at_ms) return runningSince(view.ran_out_at_ms);
  if (view.phase !== 'running') return later;

  const running = released(withClock(later, { remaining_ms: Math.max(0, left - ms) }), left > 0);
  if (ms < left || view.assumed === 'overtime') return running;
  return { ...inPhase(running, 'counting', 'time'), ran_out_at_ms: view.now_ms + left };
}

/**
 * With the surprise cards that are due by the time on its clock.
 * @param {View} view
 * @param {boolean} [hadTimeLeft] A clock that is set to 0:00 releases nothing.
 * @returns {View}
 */
export function released(view, hadTimeLeft = view.clock.remaining_ms > 0) {
  const due = view.plan.late_cards.filter((late) => hadTimeLeft && late.at_remaining_ms >= view.clock.remaining_ms);
  return { ...view, unlocked: [...new Set([...view.unlocked, ...due.map((late) => late.card)])] };
}

/**
 * The view as a phase begins.
 * @param {View} view
 * @param {View['phase']} phase
 * @param {View['ended_by']} [endedBy]
 * @returns {View}
 */
export const inPhase = (view, phase, endedBy = null) =>
  /** @type {View} */ ({
    ...view,
    phase,
    ended_by: endedBy,
    stopped_by: view.taken && endedBy,
    ran_out_at_ms: undefined,
    heard_late: false,
    clock: { remaining_ms: view.clock.remaining_ms, running: phase === 'running', starts_in_ms: null },
  });

/**
 * The next late card of the round, and how long until its release.
 * @param {View} view
 */
export function nextRelease(view) {
  const locked = view.plan.late_cards.filter((late) => !view.unlocked.includes(late.card));
  const [next] = locked.sort((a, b) => b.at_remaining_ms - a.at_remaining_ms);
  return next ? { card: next.card, in: Math.max(0, view.clock.remaining_ms - next.at_remaining_ms) } : null;
}

/**
 * "4:05". It rounds up, so that 0:00 shows only when time is up.
 * @param {number} ms
 */
export function formatClock(ms) {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/**
 * "8 s", "3 min", "2 h".
 * @param {number} ms
 */
export function roughly(ms) {
  if (ms < 60_000) return t('frame-seconds', { count: Math.round(ms / 1000) });
  if (ms < 7_200_000) return t('frame-minutes', { count: Math.floor(ms / 60_000) });
  return t('frame-hours', { count: Math.floor(ms / 3_600_000) });
}
