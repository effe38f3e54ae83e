// A sensible random set-up to start from.

import { shuffled } from '../game/cards.js';

/** @import {Card, Team} from '../game/types.js' */

const WIDTH = 10;
const ROWS = 4;

/**
 * A piece whose capture ends the game stands at the back, behind pieces that never move, and everything in the
 * front row can move.
 * @param {Card[]} cards
 * @param {Team} team
 * @param {() => number} [random]
 * @returns {string[]} Card ids, lowest row first.
 */
export function sensibleArmy(cards, team, random = Math.random) {
  const army = shuffled(
    cards.flatMap((card) => /** @type {Card[]} */ (Array(card.count).fill(card))),
    random,
  );
  /** The side's squares, from the back row forward. @type {(Card | undefined)[]} */
  const places = Array(WIDTH * ROWS).fill(undefined);
  /** @type {(spots: number[], fits: (card: Card) => boolean) => void} */
  const fill = (spots, fits) => {
    for (const spot of spots) {
      const next = places[spot] ? -1 : army.findIndex(fits);
      if (next >= 0) [places[spot]] = army.splice(next, 1);
    }
  };
  const spots = (/** @type {number} */ from, /** @type {number} */ to) =>
    shuffled([...places.keys()].slice(from * WIDTH, to * WIDTH), random);
  const isImmobile = (/** @type {Card} */ card) => card.moves === 'none';

  const flagSpot = 1 + Math.floor(random() * (WIDTH - 2));
  fill([flagSpot, ...spots(0, 1)], (card) => card.capture !== null);
  fill([flagSpot - 1, flagSpot + 1, flagSpot + WIDTH, ...spots(0, 2)], isImmobile);
  fill(spots(3, 4).slice(0, 3), (card) => card.moves === 'line');
  fill(spots(3, 4), (card) => !isImmobile(card));
  fill(spots(0, 4), () => true);

  const rows = Array.from({ length: ROWS }, (_, row) => places.slice(row * WIDTH, (row + 1) * WIDTH));
  return (team === 'red' ? rows : rows.reverse()).flat().map((card) => card?.id ?? '');
}
