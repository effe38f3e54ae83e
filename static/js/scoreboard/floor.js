// The scoreboard of the floor game: the board with ranks hidden, the last move, and the pieces taken.

import { boardModel } from '../floor/board.js';
import { lastMove } from '../floor/last-move.js';
import { losses } from '../floor/losses.js';
import { TEAMS, winningSide } from '../shared/game.js';
import { whoseMove, whoWon, whyFinished } from '../shared/headlines.js';
import { t } from '../shared/text.js';

/** @import {Scene} from '../shared/page.js' */

/** @param {Scene['view']} view */
const gamesWon = ({ scores, sides }) =>
  scores
    ? t('scoreboard-games-won', {
        red: sides.red.name,
        red_games: scores.red.rounds_won,
        blue: sides.blue.name,
        blue_games: scores.blue.rounds_won,
      })
    : '';

/** @param {Scene} scene */
export function floorBoard({ view, book }) {
  const last = lastMove(view, book);
  const lead = view.turn ? view.sides[view.turn] : winningSide(view);
  const placing = TEAMS.filter((team) => !view.floor?.placed[team]).map((team) => view.sides[team].name);
  const waiting =
    placing.length === 1
      ? t('scoreboard-waiting-for', { team: placing[0] })
      : placing.length === 0
        ? t('scoreboard-both-ready')
        : t('scoreboard-place-pieces');
  return {
    board: boardModel(view, book, view.board ?? {}, 'red', () => ({})),
    turn: { text: view.floor?.finish ? whoWon(view) : whoseMove(view), colour: lead && lead.colour },
    call: view.roll_call
      ? t('scoreboard-come-in')
      : view.floor?.finish
        ? whyFinished(view)
        : (last?.call ?? (view.turn ? t('scoreboard-take-squares') : waiting)),
    result: view.floor?.finish && view.round > 1 ? gamesWon(view) : (last?.result ?? ''),
    losses: losses(view, book),
  };
}
