// Tells the leader when to blow the real whistle, which is the only signal that reaches the woods.

import { cardOf } from '../shared/cards.js';
import { face, nextRelease, since, stamp } from '../shared/clock.js';
import { whyEnded } from '../shared/headlines.js';
import { t } from '../shared/text.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Stamp, View} from '../shared/types.js' */

const SHOWN_MS = 20_000;
const WARNING_MS = 30_000;

/**
 * When this page saw each start, end and release. What happened before it opened is absent, and calls for no whistle.
 * @type {Map<string, Stamp>}
 */
const seen = new Map();
/** @type {View | null} */
let before = null;

/** @param {string} event */
function isFresh(event) {
  const when = seen.get(event);
  return when !== undefined && since(when) < SHOWN_MS;
}

/**
 * Records what has happened since the last paint.
 * @param {Scene} scene
 */
export function trackWhistles({ view }) {
  if (before?.round === view.round) {
    if (before.phase !== view.phase)
      seen.set(`${before.phase === 'setup' ? 'start' : view.phase} ${view.round}`, stamp());
    for (const card of view.unlocked) if (!before.unlocked.includes(card)) seen.set(`${card} ${view.round}`, stamp());
  }
  before = view;
}

/** @param {Scene} scene */
export function whistleCall({ view, book }) {
  const now = (/** @type {string} */ status) => ({ status, tone: 'alarm' });
  const soon = (/** @type {string} */ status) => ({ status, tone: 'notice' });
  const { remaining_ms: remaining, starts_in_ms: startsIn = null } = view.clock;
  if (view.roll_call) return null;
  if (view.phase === 'counting')
    return isFresh(`counting ${view.round}`)
      ? now(t('leader-whistle-end', { reason: whyEnded(view, book).text }))
      : null;
  if (startsIn !== null) return soon(t('leader-whistle-start-soon', { time: face(startsIn) }));
  if (view.phase !== 'running') return null;
  const justDue = (/** @type {string} */ id) =>
    view.plan.late_cards.some(
      ({ card, at_remaining_ms: at }) => card === id && at >= remaining && at - remaining < SHOWN_MS,
    );
  const released = view.unlocked.filter((card) => isFresh(`${card} ${view.round}`) || justDue(card));
  if (released.length > 0)
    return now(t('leader-whistle-release', { cards: released.map((card) => cardOf(book, card).name) }));
  if (isFresh(`start ${view.round}`) && view.plan.length_ms - remaining < SHOWN_MS / 2)
    return now(t('leader-whistle-start'));
  const next = nextRelease(view);
  if (next && next.in < WARNING_MS)
    return soon(t('leader-whistle-release-soon', { time: face(next.in), card: cardOf(book, next.card) }));
  return remaining < WARNING_MS ? soon(t('leader-whistle-end-soon', { time: face(remaining) })) : null;
}
