// The pieces that each side has lost.

import { banner, teamsOf } from '../game/game.js';

/** @import {Book, Team, View} from '../game/types.js' */

/**
 * Each side, with the pieces that it has lost.
 * @param {View} view
 * @param {Book} book
 */
export const losses = (view, book) =>
  teamsOf(view).map((team) => ({ ...banner(view, team), pieces: fallen(view, book, team) }));

/**
 * In the rulebook's order.
 * @param {View} view
 * @param {Book} book
 * @param {Team} team
 */
function fallen({ floor }, { rulebook }, team) {
  const counted = rulebook.cards.map((card) => ({
    ...card,
    key: card.id,
    lost: floor?.fallen[team].filter((id) => id === card.id).length ?? 0,
  }));
  return counted.filter((card) => card.lost > 0).map((card) => ({ ...card, label: `${card.lost} × ${card.name}` }));
}
