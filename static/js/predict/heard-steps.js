// The steps by which a helper tells the phone what the leader has done, while the server cannot say, and what each
// does to a view.

import { inPhase, nextRelease, released, since } from '../game/clock.js';
import { nextRound } from './rounds.js';
import { withoutRollCall } from './whistles.js';

/** @import {Book, Stamp, View} from '../game/types.js' */

/**
 * @typedef {'start' | 'release' | 'pause' | 'end' | 'resume' | 'call_over' | 'overtime' | 'next_round'} StepKind
 * @typedef {{kind: StepKind, round: number, at: Stamp, label: string}} Step This is a stored format.
 */

/**
 * What may have happened next. The last one leads on to the phone's next job.
 * @param {View} view
 * @param {boolean} hearsLeader This phone and the leader's are both in range.
 * @returns {StepKind[]}
 */
export function nextSteps(view, hearsLeader) {
  if (view.role === 'leader' || view.role === 'scoreboard' || (hearsLeader && !view.assumed)) return [];
  if (view.phase === 'paused' && !view.floor) return ['end', 'resume'];
  if (view.roll_call) return ['call_over'];
  if (view.floor || view.phase === 'finished') return [];
  if (view.phase === 'setup') return ['start'];
  if (view.phase === 'running') return nextRelease(view) ? ['release', 'pause', 'end'] : ['pause', 'end'];
  return ['overtime', 'next_round'];
}

/**
 * A step that the server has since told the phone of changes nothing.
 * @param {View} view With its clock as it stood at the step.
 * @param {Book} book
 * @param {StepKind} kind
 * @returns {View}
 */
export function afterStep(view, book, kind) {
  const { phase } = view;
  /** @type {(after: View, assumed?: View['assumed']) => View} */
  const heard = (after, assumed = 'by_ear') => ({ ...after, heard_late: true, assumed });
  switch (kind) {
    case 'start':
      return phase === 'setup' ? heard(inPhase(withoutRollCall(view), 'running')) : view;
    case 'release': {
      const left = view.clock.remaining_ms - (nextRelease(view)?.in ?? 0);
      return phase === 'running'
        ? heard(released({ ...view, clock: { ...view.clock, remaining_ms: left } }, true))
        : view;
    }
    case 'pause':
      return phase === 'running' ? heard(inPhase(view, 'paused')) : view;
    case 'resume':
      return phase === 'paused' ? heard(inPhase(withoutRollCall(view), 'running')) : view;
    case 'end':
      return phase === 'running' || phase === 'paused' ? heard(inPhase(withoutRollCall(view), 'counting')) : view;
    case 'overtime':
      return phase === 'counting' ? heard(inPhase(view, 'running'), 'overtime') : view;
    case 'call_over':
      return withoutRollCall(view);
    case 'next_round':
      return phase === 'finished' ? view : heard(nextRound(view, book));
  }
}

/**
 * A phone keeps its steps until the server has heard from the leader since them.
 * @param {Step[]} steps
 * @param {number} leaderSilentMs How long ago the server last knew all that the leader had done.
 * @param {Stamp} [now]
 */
export const stepsKept = (steps, leaderSilentMs, now) => steps.filter(({ at }) => since(at, now) < leaderSilentMs);
