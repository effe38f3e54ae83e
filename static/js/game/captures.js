// Whether a capture ends the round, as far as this phone knows.

import { livesLeft, livesOn } from './cards.js';
import { hasJail, hasLives, teamsOf } from './game.js';

/** @import {Card, Team, TeamView, View} from './types.js' */

/**
 * Whether it takes more than one of a card, and so every one, to end the round.
 * @param {Card} card
 */
export const needsEvery = (card) => card.capture_needs === 'all' && card.count > 1;

/**
 * How many of a card, or of its lives, prove that the round is over when one team has them all.
 * @type {(view: {sides: object}, card: Card) => number}
 */
export const copiesToEnd = (view, card) =>
  needsEvery(card)
    ? card.count * livesOn(card)
    : Math.max(1, card.count) * (teamsOf(view).length - 1) * (livesOn(card) - 1) + 1;

/**
 * Whether a pile of this card's lives cannot show which copies they came from, so that only a tag tells of the last.
 * @type {(view: {sides: object}, card: Card) => boolean}
 */
export const hidesLastLife = (view, card) => !needsEvery(card) && copiesToEnd(view, card) > livesOn(card);

/**
 * The fewest that a count can have and still agree that this card ended the round.
 * @type {(view: {sides: object}, card: Card) => number}
 */
export const fewestToEnd = (view, card) => (hidesLastLife(view, card) ? 1 : copiesToEnd(view, card));

/**
 * Whether the round is over once this many of a card are captured.
 * @type {(view: {sides: object}, card: Card, copies: number) => boolean}
 */
export const isEnough = (view, card, copies) => Boolean(card.capture) && copies >= copiesToEnd(view, card);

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
 * @param {string | null} [loser] The player, if they are known.
 */
export function isLastToLose(view, id, card, loser) {
  const team = view.teams?.[id];
  const lost = Math.max(0, team ? copiesLost(team, card) : 0, view.caught?.[id][card.id] ?? 0);
  if (!card.capture || !hasLives(view)) return isEnough(view, card, 1 + lost);
  if (needsEvery(card) || card.count === 1)
    return 1 + Math.max(lost, livesLostBy(team, card)) === card.count * livesOn(card);
  const player = team?.players.find((player) => player.id === loser);
  return player ? livesLeft(card, player) === 1 : livesOn(card) === 1;
}

/** @type {(team: TeamView | undefined, card: Card) => number} */
const livesLostBy = (team, card) =>
  (team?.players ?? []).reduce(
    (sum, player) => sum + (player.card === card.id ? livesOn(card) - livesLeft(card, player) : 0),
    0,
  );
