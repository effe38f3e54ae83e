// The line that tells a captain what to do next.

import { copiesLost, isEnough, mayHaveMissedRescue, needsEvery } from '../../game/captures.js';
import { flagEndsRound } from '../../game/flags.js';
import { hasJail, hasStarted, isCardless, playingFor } from '../../game/game.js';
import { t } from '../../ui/text.js';
import { holderOf, usesBag } from './opening.js';

/** @import {Scene} from '../../shell/page.js' */
/** @import {BaseState} from './panel.js' */

/**
 * @param {Scene} scene
 * @param {BaseState} base
 */
export function baseHint(scene, base) {
  if (base.takenOver)
    return { text: scene.inTouch ? t('base-hint-taken-over') : t('base-hint-taken-over-away'), urgent: false };
  const urgent = base.pick ? pickHint(base.team, base.pick) : wordForLeader(scene, base);
  return { text: urgent ?? nextStep(scene, base), urgent: urgent !== null };
}

/** @type {(team: BaseState['team'], pick: NonNullable<BaseState['pick']>) => string} */
const pickHint = (team, { card }) =>
  t(!card.required && holderOf(team, card) ? 'base-hint-pick-another' : 'base-hint-pick', { card });

/**
 * What should end the round. The leader may be out of range, and so learn of it from nobody else.
 * @param {Scene} scene
 * @param {BaseState} base
 */
function wordForLeader({ view, book, inTouch }, { id, team }) {
  const sheet = view.counts?.[id];
  const endedHere = view.ended_by === 'capture' && !sheet?.proposed && !sheet?.counted && !sheet?.turned_down;
  if (view.roll_call || !hasStarted(view) || (view.phase === 'counting' && !endedHere)) return null;
  for (const card of book.rulebook.cards.filter((card) => card.capture)) {
    const [every, words] = [needsEvery(card), { card, jail: hasJail(view) }];
    if (every && !endedHere && mayHaveMissedRescue({ view, inTouch })) {
      if (isEnough(view, card, copiesLost(team, card))) return t('base-hint-word-maybe-all-lost', { card });
      if (isEnough(view, card, team.pile?.[card.id] ?? 0)) return t('base-hint-word-maybe-all-taken', { card });
    }
    if (isEnough(view, card, copiesLost(team, card)))
      return t(every ? 'base-hint-word-all-lost' : 'base-hint-word-lost', words);
    if (isEnough(view, card, team.pile?.[card.id] ?? 0))
      return t(every ? 'base-hint-word-all-taken' : 'base-hint-word-taken', words);
  }
  if (!team.claims_flag || !flagEndsRound(book) || view.phase === 'counting') return null;
  return inTouch ? t('base-hint-word-flag') : t('base-hint-word-flag-away');
}

/**
 * @param {Scene} scene
 * @param {BaseState} base
 */
function nextStep(scene, { id, team, byName, call, ranked }) {
  const { view, book } = scene;
  const cardless = isCardless(view);
  if (call) return call.alarm ? t('base-hint-roll-call') : t('base-hint-head-count');
  if (view.roll_call) return t('base-hint-count-heads');
  if (view.phase === 'finished') return t('base-hint-finished', { cardless });
  if (view.phase === 'counting' && view.counts?.[id]?.proposed) return t('base-hint-count-sent');
  if (view.phase === 'counting' && view.counts?.[id]?.turned_down) return t('base-hint-count-refused');
  if (view.phase === 'counting' && view.counts?.[id]?.counted) return t('base-hint-count-settled');
  const jail = hasJail(view);
  if (jail && view.phase === 'counting' && !cardless) return t('base-hint-jail-counting');
  if (jail && !byName) return view.phase === 'setup' ? t('base-hint-jail-set-up') : t('base-hint-jail');
  const required = book.rulebook.cards.filter((card) => card.required);
  if (!byName && view.phase === 'setup' && team.ready) return t('base-hint-ready');
  if (!byName && view.phase === 'setup')
    return [t('base-hint-pile-set-up'), ...required.slice(0, 1).map((card) => t('base-hint-required', { card }))].join(
      ' ',
    );
  if (view.phase === 'counting') return t(cardless ? 'base-hint-nothing-to-count' : 'base-hint-counting');
  if (!byName) return t('base-hint-pile');
  if (team.stopped_tracking) return t('base-hint-untracked');
  if (team.players.length === 0) return t('base-hint-no-names', { jail });
  if (view.phase === 'setup' && playingFor(view, id).some((player) => !player.card) && !ranked)
    return usesBag(scene) ? t('base-hint-bag') : t('base-hint-deal');
  if (view.phase !== 'setup' && team.scores_by_pile && !jail && !cardless) return t('base-hint-only-pile-scores');
  const undealt = required.find((card) => team.pool[card.id] === card.count);
  if (undealt) return t('base-hint-required', { card: undealt });
  if (view.phase !== 'setup') return jail ? t('base-hint-jail-names') : t('base-hint-running', { cardless });
  return ranked ? t('base-hint-by-rank') : t('base-hint-set-up', { cardless });
}
