// Some settings make sense only together with another, and the form hides them without it.

import { copyOf } from '../../game/game.js';

/** @import {Rulebook} from '../../game/types.js' */

/**
 * The server would refuse a setting that the form has hidden, and the leader could not reach it to put it right.
 * @param {Rulebook} given
 */
export function withoutHiddenSettings(given) {
  const rules = copyOf(given);
  if (rules.flag_points === null) {
    Object.assign(rules, { flag_wins: false, flag_carried: false });
    delete rules.flags;
    delete rules.flag_ends_round;
  }
  if (rules.flag_ends_round === false) rules.flag_wins = false;
  for (const card of rules.cards) {
    if (!card.capture) delete card.capture_needs;
    if (rules.on_loss !== 'life') delete card.lives;
  }
  return rules;
}
