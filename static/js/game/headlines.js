// How a duel ended, and how a round or a game stands, in the words that every page uses.

import { numeral, t } from '../ui/text.js';
import { needsEvery } from './captures.js';
import { cardOf, emblemOf } from './cards.js';
import { isFlagCarried } from './flags.js';
import { decidingScore, isWonByRounds, opponent, winningSide } from './game.js';

/** @import {Book, Outcome, Row, Team, View} from './types.js' */

/**
 * A figure, marked if it is an estimate.
 * @param {number} points
 * @param {boolean} isEstimate
 */
export const figure = (points, isEstimate) => `${isEstimate ? '≈' : ''}${numeral(points)}`;

/**
 * A winner or a draw in words, marked if it depends on cards that nobody counted.
 * @param {string} result
 * @param {boolean} isEstimate
 */
export const marked = (result, isEstimate) => (isEstimate ? t('headlines-estimated', { result }) : result);

/**
 * A team's points in a row of the round table.
 * @param {Row} row
 * @param {Team} team
 */
export const roundPoints = (row, team) => figure(row.points[team], row.estimate[team]);

/**
 * Whether a look at the cards may change how many rounds each team has won.
 * @param {View} view
 */
export const areRoundsWonEstimated = ({ table }) =>
  table.some((row) => row.winner && Object.values(row.estimate).includes(true));

/**
 * The number by which the game is won, marked if it is an estimate.
 * @param {View} view
 * @param {Book} book
 * @param {Team} team
 */
export function decidingFigure(view, book, team) {
  const score = view.scores?.[team];
  if (!score) return figure(0, false);
  const byRounds = isWonByRounds(book);
  return figure(decidingScore(book, score), byRounds ? areRoundsWonEstimated(view) : score.uncounted_rounds.length > 0);
}

/**
 * Why a round ended, with an icon for it.
 * @param {Pick<View, 'sides' | 'jail' | 'ended_by' | 'ending' | 'ending_undone'>} round
 * @param {Book} book
 */
export function whyEnded({ sides, jail = false, ended_by: endedBy, ending, ending_undone: undone }, book) {
  const colour = ending ? sides[ending.team].colour : null;
  if (ending?.card) {
    const card = cardOf(book, ending.card);
    const words = { team: sides[ending.team].name, card, jail };
    return {
      text: t(needsEvery(card) ? 'headlines-captured-every' : 'headlines-captured', words),
      icon: emblemOf(card),
      colour,
    };
  }
  if (ending)
    return {
      text: t('headlines-took-flag', { team: sides[ending.team].name, carried: isFlagCarried(book) }),
      icon: 'flag',
      colour,
    };
  if (endedBy === 'capture') return { text: t('headlines-card-lost'), icon: 'card', colour };
  if (endedBy === 'time') return { text: t('headlines-time-up'), icon: 'clock', colour };
  return {
    text: endedBy === 'leader' && !undone ? t('headlines-leader-ended') : t('headlines-round-over'),
    icon: 'whistle',
    colour,
  };
}

/** @param {View} view */
export function whoWon(view) {
  const side = winningSide(view);
  return marked(side ? t('headlines-wins', { team: side.name }) : t('headlines-draw'), view.winner_estimate);
}

/**
 * The result of the game on the floor that has just finished.
 * @param {View} view
 */
export function whoWonOnFloor(view) {
  const [side, round] = [winningSide(view), view.round];
  return side ? t('headlines-wins-game', { team: side.name, round }) : t('headlines-game-drawn', { round });
}

/**
 * The result of all the games on the floor together. It is empty during a game, and after the first one.
 * @param {View} view
 */
export function whoWonSeries({ floor, round, scores, sides }) {
  if (!floor?.finish || round === 1 || !scores) return '';
  const ahead = scores.red.rounds_won > scores.blue.rounds_won ? 'red' : 'blue';
  const [won, lost] = [scores[ahead].rounds_won, scores[opponent(ahead)].rounds_won];
  if (won === lost) return t('headlines-series-level', { won });
  return t('headlines-wins-series', { team: sides[ahead].name, won, lost });
}

/** @param {View} view */
export const whoseMove = ({ turn, sides }) =>
  turn ? t('headlines-to-move', { team: sides[turn].name }) : t('headlines-setting-up');

/**
 * How a game on the floor came to its end.
 * @param {View} view
 */
export function whyFinished({ floor, sides }) {
  const winner = floor?.finish?.winner;
  const loser = winner === 'red' || winner === 'blue' ? sides[opponent(winner)].name : null;
  if (loser && floor?.finish?.why === 'resignation') return t('headlines-resigned', { team: loser });
  if (floor?.finish?.why === 'no_move')
    return loser ? t('headlines-cannot-move', { team: loser }) : t('headlines-neither-moves');
  return floor?.finish?.why === 'capture' ? t('headlines-last-attack') : t('headlines-called-draw');
}

/**
 * @param {Outcome} outcome
 * @param {string} tagger How that side is announced: a `verdict-side` message, or only a team's or a player's name.
 * @param {string} tagged
 * @param {boolean} [jail] Whoever loses goes to jail.
 */
export function verdictText(outcome, tagger, tagged, jail = false) {
  const won = jail ? 'verdict-jails' : 'verdict-takes';
  if (outcome === 'tagger_wins') return t(won, { winner: tagger, loser: tagged });
  if (outcome === 'tagged_wins') return t(won, { winner: tagged, loser: tagger });
  if (outcome === 'both_lose') return t(jail ? 'verdict-both-jailed' : 'verdict-both-lose', { tagger, tagged });
  return t('verdict-walk-away', { tagger, tagged });
}
