// How a round or a game stands, in the words that every page uses.

import { cardOf } from './cards.js';
import { opponent, winningSide } from './game.js';
import { numeral } from './text.js';

/** @import {Book, Ending, EndedBy, Team, View} from './types.js' */

/**
 * A team's points in a row of the round table, marked while they are an estimate.
 * @param {View} view
 * @param {import('./types.js').Row} row
 * @param {Team} team
 */
export const roundPoints = (view, row, team) =>
  `${row.round === view.round && view.scores?.[team].estimate ? '≈' : ''}${numeral(row.points[team])}`;

/**
 * Why a round ended, with an icon for it.
 * @param {Pick<View, 'sides'> & {ended_by: EndedBy | null, ending: Ending | null, ending_undone: boolean}} round
 * @param {Book} book
 */
export function whyEnded({ sides, ended_by: endedBy, ending, ending_undone: undone }, book) {
  const colour = ending && sides[ending.team].colour;
  if (ending?.card) {
    const { name, insignia } = cardOf(book, ending.card);
    return { text: `${sides[ending.team].name} captured the ${name}`, icon: insignia, colour };
  }
  if (ending) return { text: `${sides[ending.team].name} took the flag`, icon: 'flag', colour };
  if (endedBy === 'time') return { text: 'Time is up', icon: 'clock', colour };
  return {
    text: endedBy === 'leader' && !undone ? 'The leader ended the round' : 'The round is over',
    icon: 'whistle',
    colour,
  };
}

/** @param {View} view */
export function whoWon(view) {
  const side = winningSide(view);
  return side ? `${side.name} wins` : 'It is a draw';
}

/** @param {View} view */
export const whoseMove = ({ turn, sides }) => (turn ? `${sides[turn].name} to move` : 'Setting up');

/**
 * How a game on the floor came to its end.
 * @param {View} view
 */
export function whyFinished({ floor, sides }) {
  const winner = floor?.finish?.winner;
  const loser = winner === 'red' || winner === 'blue' ? sides[opponent(winner)].name : null;
  if (floor?.finish?.why === 'resignation') return `${loser} resigned`;
  if (floor?.finish?.why === 'no_move') return loser ? `${loser} cannot move` : 'Neither side can move';
  return floor?.finish?.why === 'capture' ? 'The last attack decided it' : 'The leader called it a draw';
}
