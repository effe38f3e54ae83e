// Tells the leader when to blow the real whistle, which is the only signal that reaches the woods.

import { cardOf } from '../../game/cards.js';
import { formatClock, nextRelease, since, stamp } from '../../game/clock.js';
import { whyEnded } from '../../game/headlines.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';

/** @import {Stamp, View} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

const SHOWN_MS = 20_000;
const GO_MS = 10_000;
/** Short, since a card that was released during the pause has its whistles next. */
const RESUME_MS = 4000;
const WARNING_MS = 30_000;
/** A longer gap between paints means that the page was asleep. */
const AWAKE_MS = 3000;

const memory = pageState('page', () => ({
  /** When this page learned of each start, resumption, end and release of the round, and how old it was by then. */
  seen: /** @type {Map<string, {at: Stamp, age: number}>} */ (new Map()),
  /** The cards released during a pause, whose whistles wait for play to resume. */
  held: /** @type {Set<string>} */ (new Set()),
  before: /** @type {{view: View, inTouch: boolean, at: Stamp} | null} */ (null),
}));

/**
 * @param {string} event
 * @param {number} age
 */
const note = (event, age) => memory.seen.set(event, { at: stamp(), age: Math.max(0, age) });

/** @param {string} event */
function ageOf(event) {
  const when = memory.seen.get(event);
  return when ? when.age + since(when.at) : Infinity;
}

/**
 * Records what has happened since the last paint.
 * @param {Scene} scene
 */
export function trackWhistles({ view, inTouch }) {
  const earlier = memory.before?.view.round === view.round ? memory.before : null;
  memory.before = { view, inTouch, at: stamp() };
  if (!earlier) for (const record of [memory.seen, memory.held]) record.clear();
  const { remaining_ms: remaining } = view.clock;
  const was = earlier?.view.phase;
  const gap = earlier ? since(earlier.at) : Infinity;

  if (was === 'setup' && view.phase === 'running') note('start', view.plan.length_ms - remaining);
  if (was === 'paused' && view.phase === 'running' && gap < AWAKE_MS) note('resume', 0);
  if (earlier && (was === 'running' || was === 'paused') && view.phase === 'counting') {
    // However long the news of a flag or a capture took, its whistle has still to be blown.
    const isNews = view.ended_by === 'flag' || view.ended_by === 'capture' || was === 'paused';
    note('end', isNews ? 0 : remaining - (earlier.view.clock.remaining_ms - gap));
  }

  // A change of the clock releases a card now, however far it jumps past the card's time.
  const watched = was === view.phase && gap < AWAKE_MS && earlier?.inTouch === inTouch;
  for (const { card, at_remaining_ms: at } of view.plan.late_cards) {
    const event = `release ${card}`;
    if (!view.unlocked.includes(card)) memory.seen.delete(event);
    else if (memory.seen.has(event)) continue;
    else if (!watched && !memory.held.has(card)) note(event, Math.min(at, view.plan.length_ms) - remaining);
    else if (view.phase === 'paused') memory.held.add(card);
    else note(event, 0);
  }
}

/** @param {Scene} scene */
export function whistleCall({ view, book }) {
  const now = (/** @type {string} */ status) => ({ status, tone: 'alarm' });
  const soon = (/** @type {string} */ status) => ({ status, tone: 'notice' });
  const { remaining_ms: remaining, starts_in_ms: startsIn = null } = view.clock;
  if (view.roll_call) return null;
  if (view.phase === 'counting')
    return ageOf('end') < SHOWN_MS && !view.heard_late && !Object.values(view.counts ?? {}).some((it) => it.counted)
      ? now(t('leader-whistle-end', { reason: whyEnded(view, book).text }))
      : null;
  if (startsIn !== null) return soon(t('leader-whistle-start-soon', { time: formatClock(startsIn) }));
  if (view.phase !== 'running') return null;
  const released = view.unlocked.filter((card) => ageOf(`release ${card}`) < SHOWN_MS);
  const justStarted = ageOf('start') < GO_MS && view.plan.length_ms - remaining < GO_MS;
  if ((justStarted || ageOf('resume') < RESUME_MS) && !view.heard_late) return now(t('leader-whistle-start'));
  if (released.length > 0)
    return now(t('leader-whistle-release', { cards: released.map((card) => cardOf(book, card).name) }));
  const next = nextRelease(view);
  if (next && next.in < WARNING_MS)
    return soon(t('leader-whistle-release-soon', { time: formatClock(next.in), card: cardOf(book, next.card) }));
  return remaining < WARNING_MS ? soon(t('leader-whistle-end-soon', { time: formatClock(remaining) })) : null;
}
