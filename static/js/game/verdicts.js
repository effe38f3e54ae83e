// The sentence that announces how a duel ended.

import { t } from '../ui/text.js';

/** @import {Outcome} from './types.js' */

/**
 * @param {Outcome} outcome
 * @param {string} tagger How that side is announced: a `verdict-side` message, or only a team's or a player's name.
 * @param {string} tagged
 * @param {boolean} [jail] Whoever loses goes to jail.
 */
export function verdictText(outcome, tagger, tagged, jail = false) {
  const won = jail ? 'verdict-jails' : 'verdict-takes';
  if (outcome === 'tagger_wins') return t(won, { winner: tagger, loser: tagged });
  if (outcome === 'tagged_wins') return t(won, { winner: tagged, loser: tagger });
  if (outcome === 'both_lose') return t(jail ? 'verdict-both-jailed' : 'verdict-both-lose', { tagger, tagged });
  return t('verdict-walk-away', { tagger, tagged });
}
