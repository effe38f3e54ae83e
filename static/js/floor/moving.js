// Moving a piece: choosing it, then the square that it goes to.

import { whoseMove, whoWonOnFloor, whoWonSeries, whyFinished } from '../game/headlines.js';
import { t } from '../ui/text.js';
import { lastMove, takeBack } from './last-move.js';
import { pieceOn, selection } from './selection.js';

/** @import {Floor, Team} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

/**
 * @param {Scene} scene
 * @param {Floor} floor
 * @param {Team} team
 */
export function moving(scene, floor, team) {
  const { view, book, inTouch } = scene;
  const pieces = view.board ?? {};
  const isCalledIn = Boolean(view.roll_call?.alarm && view.turn);
  const canMove = !isCalledIn && Object.keys(floor.legal_moves).length > 0;
  const targets = (inTouch && canMove && floor.legal_moves[selection.chosen ?? '']) || [];
  const last = takeBack(view) ?? lastMove(view, book);
  const turn = view.turn ? view.sides[view.turn] : null;
  const resign = () =>
    scene.ask({
      title: t('floor-resign-title', { team: view.sides[team].name }),
      choices: [
        {
          label: t('floor-resign'),
          tone: 'danger',
          run: () => scene.send(t('floor-sent-resigned', { team: view.sides[team].name }), { type: 'resign', team }),
        },
      ],
    });
  const title = () => {
    if (floor.finish) return whoWonOnFloor(view);
    if (!turn) return t('floor-waiting');
    if (isCalledIn) return t('floor-nobody-moves');
    return canMove && view.role === 'captain' ? t('floor-your-move') : whoseMove(view);
  };
  const hint = () => {
    if (floor.finish) return whyFinished(view);
    if (isCalledIn) return t('floor-everyone-in');
    if (canMove && !inTouch) return t('floor-out-of-range');
    if (selection.chosen)
      return t(targets.length > 0 ? 'floor-move-to' : 'floor-cannot-move', pieceOn(book, pieces, selection.chosen));
    if (last) return last.result ? t('floor-call-and-result', { call: last.call, result: last.result }) : last.call;
    return canMove ? t('floor-move-hint') : '';
  };
  return {
    pieces,
    targets,
    /** @param {string} square */
    press(square) {
      const from = selection.chosen;
      selection.chosen = canMove && square !== from && pieces[square]?.team === view.turn ? square : null;
      if (from && targets.includes(square))
        scene.send(t('floor-sent-move', { from, to: square }), {
          type: 'move',
          from,
          to: square,
          after_moves: floor.moves_made,
        });
    },
    title: title(),
    detail: hint(),
    series: whoWonSeries(view),
    colour: canMove ? (turn?.colour ?? null) : null,
    tone: isCalledIn ? 'notice' : null,
    jobs:
      turn && ['captain', 'leader'].includes(view.role)
        ? [{ label: t('floor-resign'), tone: 'plain', blocked: false, press: resign }]
        : [],
  };
}
