// The board as rows of squares, for a phone or for the room, and the last move in words.

import { cardOf } from '../shared/cards.js';
import { banner, opponent, TEAMS } from '../shared/game.js';

/** @import {Book, Floor, Piece, Team, View} from '../shared/types.js' */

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
  const { lakes, last_move: last } = /** @type {Floor} */ (view.floor);
  const letters = near === 'red' ? LETTERS : [...LETTERS].reverse();
  const numbers = near === 'red' ? [...NUMBERS].reverse() : NUMBERS;
  /** @param {string} square */
  const cell = (square) => {
    const piece = pieces[square];
    const card = piece?.card ? cardOf(book, piece.card) : null;
    const lake = lakes.includes(square);
    const label = `${square}, ${piece ? `${view.sides[piece.team].name} ${card?.name ?? 'piece'}` : lake ? 'lake' : 'empty'}`;
    return {
      key: square,
      label,
      ground: lake ? 'lake' : square === last?.from ? 'from' : square === last?.to ? 'to' : 'plain',
      piece: piece
        ? {
            team: piece.team,
            colour: view.sides[piece.team].colour,
            insignia: card?.insignia ?? `team-${piece.team}`,
            known: card !== null,
            strength: card && card.moves !== 'none' ? card.strength : '',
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
 * The last move as an instruction to the room, and what came of it.
 * @param {View} view
 * @param {Book} book
 */
export function lastMove({ floor, sides }, book) {
  const last = floor?.last_move;
  if (!last) return null;
  const { team, from, to, attack } = last;
  const call = `${sides[team].name}: ${from} ${attack ? 'attacks' : 'walks to'} ${to}`;
  if (!attack) return { call, result: '', colour: sides[team].colour, insignia: 'arrow' };
  const [own, other] = [cardOf(book, attack.attacker), cardOf(book, attack.defender)];
  const [first, second] = [`${sides[team].name} ${own.name}`, `${sides[opponent(team)].name} ${other.name}`];
  const endings = {
    tagger_wins: { result: `${first} takes ${second}`, colour: sides[team].colour, insignia: own.insignia },
    tagged_wins: { result: `${second} takes ${first}`, colour: sides[opponent(team)].colour, insignia: other.insignia },
    both_lose: { result: `${first} and ${second} both lose`, colour: null, insignia: own.insignia },
    walk_away: { result: `${first} and ${second} stay where they are`, colour: null, insignia: own.insignia },
  };
  return { call, ...endings[attack.outcome] };
}

/**
 * Each side, with the pieces that it has lost.
 * @param {View} view
 * @param {Book} book
 */
export const losses = (view, book) =>
  TEAMS.map((team) => ({ ...banner(view, team), pieces: fallen(view, book, team) }));

/**
 * Strongest first.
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
