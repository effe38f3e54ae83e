// Time on a phone: how long ago something was, and what the round's deadlines have done since the last view.

import { t } from './text.js';

/** @import {Stamp, View} from './types.js' */

/** @returns {Stamp} */
export function stamp() {
  return { wall: Date.now(), steady: performance.now(), page: performance.timeOrigin };
}

/**
 * Milliseconds between two stamps. The wall clock can be set back and the steady clock stops during sleep. Both faults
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
 * @param {number} age Milliseconds since the view's clock was received.
 * @param {{start?: number, end?: number}} [heard] Milliseconds since the user reported each whistle, while out of range.
 * @returns {View}
 */
export function project(view, age, heard = {}) {
  let { phase, ended_by: endedBy } = view;
  let { remaining_ms: remaining, starts_in_ms: startsIn = null } = view.clock;
  let run = phase === 'running' ? age : 0;
  if (phase === 'setup') {
    const sinceStart = heard.start ?? (startsIn === null ? -Infinity : age - startsIn);
    if (sinceStart >= 0) [phase, run, startsIn] = ['running', sinceStart, null];
    else if (startsIn !== null) startsIn -= age;
  }
  if (phase !== 'running' || view.floor) return { ...view, clock: { ...view.clock, starts_in_ms: startsIn } };

  remaining = Math.max(0, remaining - Math.max(0, run - (heard.end ?? 0)));
  const due = view.plan.late_cards.filter((late) => late.at_remaining_ms >= remaining).map((late) => late.card);
  if (remaining === 0) [phase, endedBy] = ['counting', 'time'];
  else if (heard.end !== undefined) phase = 'counting';
  const clock = { remaining_ms: remaining, running: phase === 'running', starts_in_ms: null };
  return { ...view, phase, clock, ended_by: endedBy, unlocked: [...new Set([...view.unlocked, ...due])] };
}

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
export function face(ms) {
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
