// The board as rows of squares, for a phone or for the room.

import { cardOf, emblemOf } from '../game/cards.js';
import { banner, teamsOf } from '../game/game.js';
import { t } from '../ui/text.js';

/** @import {Book, Floor, Piece, Team, View} from '../game/types.js' */

const LETTERS = [...'abcdefghij'];
const NUMBERS = LETTERS.map((_, index) => index + 1);

/**
 * The squares of a side's set-up, in the order of its rows.
 * @param {Team} team
 */
export const homeSquares = (team) =>
  (team === 'red' ? NUMBERS.slice(0, 4) : NUMBERS.slice(6)).flatMap((number) =>
    LETTERS.map((letter) => letter + number),
  );

/**
 * @template {object} Extra
 * @param {View} view
 * @param {Book} book
 * @param {Record<string, Piece>} pieces
 * @param {Team} near The side at the bottom.
 * @param {(square: string, label: string) => Extra} extra
 */
export function boardModel(view, book, pieces, near, extra) {
  const { lakes, last_move: made, taken_back: undone } = /** @type {Floor} */ (view.floor);
  const last = undone ? { from: undone.to, to: undone.from } : made;
  const letters = near === 'red' ? LETTERS : [...LETTERS].reverse();
  const numbers = near === 'red' ? [...NUMBERS].reverse() : NUMBERS;
  /** @param {string} square */
  const cell = (square) => {
    const piece = pieces[square];
    const card = piece?.card ? cardOf(book, piece.card) : null;
    const lake = lakes.includes(square);
    const team = piece && view.sides[piece.team].name;
    const label = !piece
      ? t(lake ? 'floor-square-lake' : 'floor-square-empty', { square })
      : card
        ? t('floor-square-card', { square, team, card })
        : t('floor-square-piece', { square, team });
    return {
      key: square,
      label,
      ground: lake ? 'lake' : square === last?.from ? 'from' : square === last?.to ? 'to' : 'plain',
      piece: piece
        ? {
            team: piece.team,
            colour: view.sides[piece.team].colour,
            insignia: card ? emblemOf(card) : `team-${piece.team}`,
            known: card !== null,
            strength: card && card.moves !== 'none' && !book.unnumbered?.includes(card.id) ? card.strength : '',
          }
        : null,
      ...extra(square, label),
    };
  };
  return {
    letters,
    rows: numbers.map((number) => ({ key: number, number, squares: letters.map((letter) => cell(letter + number)) })),
  };
}

/**
 * Each side, with the pieces that it has lost.
 * @param {View} view
 * @param {Book} book
 */
export const losses = (view, book) =>
  teamsOf(view).map((team) => ({ ...banner(view, team), pieces: fallen(view, book, team) }));

/**
 * The pieces that a side has lost, in the rulebook's order.
 * @param {View} view
 * @param {Book} book
 * @param {Team} team
 */
function fallen({ floor }, { rulebook }, team) {
  const counted = rulebook.cards.map((card) => ({
    ...card,
    key: card.id,
    insignia: emblemOf(card),
    lost: floor?.fallen[team].filter((id) => id === card.id).length ?? 0,
  }));
  return counted.filter((card) => card.lost > 0).map((card) => ({ ...card, label: `${card.lost} × ${card.name}` }));
}
