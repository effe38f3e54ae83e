// The scoreboard of the floor game: the board with ranks hidden, the last move, and the pieces taken.

import { boardModel, losses } from '../floor/board.js';
import { lastMove, takeBack } from '../floor/last-move.js';
import { teamsOf, winningSide } from '../game/game.js';
import { whoseMove, whoWonOnFloor, whoWonSeries, whyFinished } from '../game/headlines.js';
import { t } from '../ui/text.js';

/** @import {Scene} from '../shell/page.js' */

/** @param {Scene['view']} view */
function beforeTheStart({ floor, sides }) {
  const placing = teamsOf({ sides }).filter((team) => !floor?.placed[team]);
  if (placing.length === 1) return t('scoreboard-waiting-for', { team: sides[placing[0]].name });
  return placing.length === 0 ? t('scoreboard-both-ready') : t('scoreboard-place-pieces');
}

/**
 * What the room is to do, and a smaller line under it.
 * @param {Scene} scene
 */
function announcement({ view, book }) {
  if (view.roll_call?.alarm) return { call: t('scoreboard-come-in'), result: '' };
  const last = takeBack(view) ?? lastMove(view, book);
  if (view.floor?.finish)
    return { call: whyFinished(view), result: whoWonSeries(view) || (lastMove(view, book)?.result ?? '') };
  if (last) return { call: last.call, result: last.result };
  if (!view.turn) return { call: beforeTheStart(view), result: '' };
  return { call: view.floor?.moves_made ? t('floor-play-on') : t('scoreboard-take-squares'), result: '' };
}

/** @param {Scene} scene */
export function floorBoard(scene) {
  const { view, book } = scene;
  const lead = view.turn ? view.sides[view.turn] : winningSide(view);
  return {
    board: boardModel(view, book, view.board ?? {}, 'red', () => ({})),
    turn:
      view.roll_call?.alarm && view.turn
        ? { text: t('floor-nobody-moves'), colour: null }
        : { text: view.floor?.finish ? whoWonOnFloor(view) : whoseMove(view), colour: lead && lead.colour },
    ...announcement(scene),
    isSeries: whoWonSeries(view) !== '',
    losses: losses(view, book),
  };
}
