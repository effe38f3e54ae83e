// The sentence that announces how a duel ended.

import { t } from './text.js';

/** @import {Outcome} from './types.js' */

/**
 * @param {Outcome} outcome
 * @param {string} tagger How that side is announced: a `verdict-side` message, or only a team's or a player's name.
 * @param {string} tagged
 */
export function verdictText(outcome, tagger, tagged) {
  if (outcome === 'tagger_wins') return t('verdict-takes', { winner: tagger, loser: tagged });
  if (outcome === 'tagged_wins') return t('verdict-takes', { winner: tagged, loser: tagger });
  if (outcome === 'both_lose') return t('verdict-both-lose', { tagger, tagged });
  return t('verdict-walk-away', { tagger, tagged });
}
