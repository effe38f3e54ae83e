// Whether a capture ends the round, as far as this phone knows.

import { hasJail } from './game.js';

/** @import {Card, Team, TeamView, View} from './types.js' */

/**
 * Whether it takes more than one of a card, and so every one, to end the round.
 * @param {Card} card
 */
export const needsEvery = (card) => card.capture_needs === 'all' && card.count > 1;

/** @param {Card} card One whose capture ends the round. */
export const copiesToEnd = (card) => (needsEvery(card) ? card.count : 1);

/**
 * Whether the round is over once this many of a card are captured.
 * @param {Card} card
 * @param {number} copies
 */
export const isEnough = (card, copies) => Boolean(card.capture) && copies >= copiesToEnd(card);

/**
 * Whether the prisoners that this phone knows of may have been freed without its hearing of it.
 * @param {{view: View, inTouch: boolean}} scene
 */
export const mayHaveMissedRescue = ({ view, inTouch }) => hasJail(view) && !inTouch;

/**
 * How many of a card are neither in a team's pool nor with a player who is free.
 * @param {TeamView} team
 * @param {Card} card
 */
export const copiesLost = ({ pool, players }, card) =>
  card.count - pool[card.id] - players.filter((player) => player.card === card.id).length;

/**
 * Whether the round ends if a team loses one more of a card.
 * @param {View} view
 * @param {Team} id
 * @param {Card} card
 */
export function isLastToLose({ teams, caught }, id, card) {
  const team = teams?.[id];
  return isEnough(card, 1 + Math.max(0, team ? copiesLost(team, card) : 0, caught?.[id][card.id] ?? 0));
}
