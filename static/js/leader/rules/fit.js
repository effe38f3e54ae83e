// Whether a rulebook suits the evening: its late cards the number of rounds, and its deck the head count.

import { playingFor, teamsOf } from '../../game/game.js';
import { FEWEST_TO_FIT, MOST_TO_FIT } from '../../game/numbers.js';

/** @import {Rulebook, View} from '../../game/types.js' */

/** Each player needs one card to start with, and one for coming back after a loss. */
const CARDS_WANTED_EACH = 2;

/**
 * A late card's rounds once the game has `last` rounds in place of `lastBefore`. One that came in the last round keeps its
 * distance from the end, and one that came in every round still does.
 * @param {number[]} rounds
 * @param {number} lastBefore
 * @param {number} last
 */
export function lateRoundsFor(rounds, lastBefore, last) {
  const played = [...new Set(rounds)].filter((round) => round <= lastBefore);
  if (last === lastBefore || played.length === 0) return rounds;
  if (lastBefore > 1 && played.length === lastBefore) return Array.from({ length: last }, (_, place) => place + 1);
  const moved = played.includes(lastBefore) ? played.map((round) => round + last - lastBefore) : played;
  const kept = moved.filter((round) => round >= 1 && round <= last);
  return kept.length > 0 ? kept : [last];
}

/**
 * For how many minutes a late card is in play once a round takes `minutes`. It keeps its share of a shorter round, and
 * stays a short surprise in a longer one.
 * @param {number} lastMinutes
 * @param {number} minutesBefore
 * @param {number} minutes
 */
export const lateMinutesFor = (lastMinutes, minutesBefore, minutes) =>
  Math.max(1, Math.round(lastMinutes * Math.min(1, minutes / minutesBefore)));

/**
 * The late cards that are due only after the game's last round.
 * @param {View} view
 * @param {Rulebook} rules
 */
export const strandedCards = (view, rules) =>
  rules.cards.filter(
    ({ id, count, unlock }) =>
      count > 0 &&
      unlock?.rounds.length &&
      unlock.rounds.every((round) => round > view.rounds) &&
      !view.plan.late_cards.some((late) => late.card === id),
  );

/**
 * How many are playing on the largest team, which is 0 while no names have been entered.
 * @param {View} view
 */
export const largerTeamSize = (view) => Math.max(...teamsOf(view).map((team) => playingFor(view, team).length));

/** @param {number} players */
export const sideToFit = (players) => Math.min(MOST_TO_FIT, Math.max(FEWEST_TO_FIT, players));

/**
 * The cards and the players of a side, if the deck does not suit them. A leader who has played a round with such a deck
 * is told again only if someone would start with no card, or a card that must be caught could be left undealt.
 * @param {View} view
 * @param {Rulebook} rules
 */
export function deckMisfit(view, rules) {
  const players = largerTeamSize(view);
  if (view.mode !== 'field' || players === 0) return null;
  const cards = rules.cards.reduce((sum, card) => sum + (card.unlock ? 0 : card.count), 0);
  const [hasJail, isFirst] = [rules.on_loss === 'jail', view.round === 1];
  const fewest =
    Math.min(players, MOST_TO_FIT) * (isFirst && !hasJail && rules.on_loss !== 'life' ? CARDS_WANTED_EACH : 1);
  const mindsSpares = hasJail && (isFirst || rules.cards.some((card) => card.capture_needs === 'all'));
  return cards < fewest || (mindsSpares && cards > Math.max(players, FEWEST_TO_FIT)) ? { cards, players } : null;
}
