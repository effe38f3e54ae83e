// The board as rows of squares, for a phone or for the room, and the last move in words.

import { cardOf } from '../shared/cards.js';
import { banner, opponent, TEAMS } from '../shared/game.js';
import { verdictText } from '../shared/verdicts.js';
import { t } from '../shared/text.js';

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
  const call = t(attack ? 'floor-call-attack' : 'floor-call-walk', { team: sides[team].name, from, to });
  if (!attack) return { call, result: '', colour: sides[team].colour, insignia: 'arrow' };
  const [own, other] = [cardOf(book, attack.attacker), cardOf(book, attack.defender)];
  const { outcome } = attack;
  const tagger = t('verdict-side-team', { team: sides[team].name, card: own });
  const tagged = t('verdict-side-team', { team: sides[opponent(team)].name, card: other });
  const winner = outcome === 'tagger_wins' ? team : outcome === 'tagged_wins' ? opponent(team) : null;
  return {
    call,
    // Pieces on a board do not walk away.
    result: outcome === 'walk_away' ? t('floor-both-stay', { tagger, tagged }) : verdictText(outcome, tagger, tagged),
    colour: winner && sides[winner].colour,
    insignia: (outcome === 'tagged_wins' ? other : own).insignia,
  };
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
