// Draws cards from a pool, for "deal to everyone" and for rules that deal at random.

import { shuffled } from '../../game/cards.js';

/** @import {Card, Player, Rulebook} from '../../game/types.js' */

/**
 * The cards whose holders a captain may want to choose: the required ones, then those with an exception against one.
 * @param {Pick<Rulebook, 'cards' | 'duels'>} rulebook
 */
export function keyCards({ cards, duels }) {
  const required = cards.filter((card) => card.required);
  const threatens = (/** @type {Card} */ card) =>
    duels.some((duel) => duel.card === card.id && required.some(({ id }) => duel.against?.includes(id)));
  return [...required, ...cards.filter((card) => !card.required && threatens(card))];
}

/**
 * One of each required card, whose further copies take their chance with the rest. Where it takes every copy of a card
 * to end the round, one that stayed in the pool could never be caught, so those are all dealt too.
 * @param {Card[]} cards
 * @param {Record<string, number>} pool
 */
function mustBeDealt(cards, pool) {
  const takesAll = (/** @type {Card} */ card) => card.capture_needs === 'all';
  const required = cards.filter((card) => card.required && pool[card.id] === card.count);
  const allCopies = copiesIn(cards.filter(takesAll), pool);
  for (const card of required.filter(takesAll)) allCopies.splice(allCopies.indexOf(card), 1);
  return [...required, ...allCopies];
}

/**
 * Deals one card to each player, as far as the pool goes. Required cards are always among them, and the best of the
 * draw go to those who have had the fewest strong cards, so that the good cards go round over an evening.
 * @param {Player[]} players
 * @param {Card[]} cards Those that may be dealt now.
 * @param {Record<string, number>} pool
 * @param {string[]} [strong] The ids of the strong cards. A bomb can be one, though its strength is the lowest.
 * @param {() => number} [random]
 */
export function dealAround(players, cards, pool, strong = [], random = Math.random) {
  const deck = shuffled(copiesIn(cards, pool), random);
  const needed = mustBeDealt(cards, pool);
  for (const card of needed) deck.splice(deck.indexOf(card), 1);
  const isStrong = (/** @type {Card} */ card) => Number(strong.includes(card.id));
  const drawn = [...needed, ...deck].slice(0, players.length);
  drawn.sort((a, b) => isStrong(b) - isStrong(a) || b.strength - a.strength);
  const queue = shuffled(players, random).sort((a, b) => (a.strong_cards ?? 0) - (b.strong_cards ?? 0));
  return drawn.map((card, place) => ({ player: queue[place], card }));
}

/**
 * One card for one player. A required card that is still undealt comes up by the last of `emptyHands` draws.
 * @param {Card[]} cards
 * @param {Record<string, number>} pool
 * @param {number} emptyHands
 * @param {() => number} [random]
 * @returns {Card | undefined}
 */
export function drawOne(cards, pool, emptyHands, random = Math.random) {
  const needed = mustBeDealt(cards, pool);
  if (random() * emptyHands < needed.length) return needed[0];
  return shuffled(copiesIn(cards, pool), random)[0];
}

/**
 * @param {Card[]} cards
 * @param {Record<string, number>} pool
 */
const copiesIn = (cards, pool) => cards.flatMap((card) => /** @type {Card[]} */ (Array(pool[card.id] ?? 0).fill(card)));
