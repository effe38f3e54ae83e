// The board in a captain's or an official's hands: setting up by swapping, then moving.

import { cardOf } from '../shared/cards.js';
import { whoseMove, whoWon, whyFinished } from '../shared/headlines.js';
import { t } from '../shared/text.js';
import { sensibleArmy } from './army.js';
import { boardModel, homeSquares, lastMove, losses } from './board.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Floor, Piece, Team} from '../shared/types.js' */

/** @type {{position: string, chosen: string | null, cursor: string | null, drafts: Map<string, string[]>}} */
const ui = { position: '', chosen: null, cursor: null, drafts: new Map() };

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -10, ArrowDown: 10 };
addEventListener('keydown', (event) => {
  const squares = [...document.querySelectorAll('.floor button')];
  const from = squares.findIndex((square) => square === event.target);
  if (from < 0) return;
  if (event.key === 'Escape') ui.chosen = null;
  const step = KEY_STEPS[event.key] ?? { Home: -(from % 10), End: 9 - (from % 10) }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const next = squares[from + step];
  if (
    next instanceof HTMLElement &&
    (Math.abs(step) === 10 || Math.floor((from + step) / 10) === Math.floor(from / 10))
  ) {
    ui.cursor = next.dataset.square ?? null;
    next.focus();
  }
});

/**
 * @param {Scene} scene
 * @param {Team} team The side at the bottom, whose set-up this is.
 */
export function floorPanel(scene, team) {
  const { view, book } = scene;
  const floor = /** @type {Floor} */ (view.floor);
  const position = `${view.round} ${view.phase} ${floor.moves_made} ${team}`;
  if (position !== ui.position) Object.assign(ui, { position, chosen: null });
  const mayPlace = view.phase === 'setup' && ['captain', 'leader'].includes(view.role);
  const { pieces, targets, press, ...words } = mayPlace ? settingUp(scene, team) : playing(scene, floor, team);
  const cursor = ui.cursor ?? homeSquares(team)[team === 'red' ? 30 : 9];
  return {
    ...words,
    board: boardModel(view, book, pieces, team, (square, label) => ({
      label: targets.includes(square)
        ? t('floor-square-target', { description: label, attack: Boolean(pieces[square]) })
        : label,
      chosen: square === ui.chosen,
      target: targets.includes(square),
      tab: square === cursor ? 0 : -1,
      press() {
        ui.cursor = square;
        press(square);
      },
    })),
    losses: view.phase === 'setup' ? [] : losses(view, book),
  };
}

/**
 * @param {Scene} scene
 * @param {Team} team
 */
function settingUp(scene, team) {
  const { view, book } = scene;
  const squares = homeSquares(team);
  const placed = view.floor?.placed[team] ? squares.map((square) => view.board?.[square]?.card ?? '') : null;
  const name = `${view.round} ${book.seq} ${team}`;
  if (!placed && !ui.drafts.has(name)) ui.drafts.set(name, sensibleArmy(book.rulebook.cards, team));
  const army = ui.drafts.get(name) ?? placed ?? [];
  const isSaved = String(army) === String(placed);
  /** @type {Record<string, Piece>} */
  const pieces = {
    ...view.board,
    ...Object.fromEntries(squares.map((square, place) => [square, { team, card: army[place] }])),
  };
  const rows = [0, 10, 20, 30].map((from) => army.slice(from, from + 10));
  return {
    pieces,
    targets: /** @type {string[]} */ ([]),
    /** @param {string} square */
    press(square) {
      const [from, to] = [squares.indexOf(ui.chosen ?? ''), squares.indexOf(square)];
      ui.chosen = from < 0 && to >= 0 ? square : null;
      if (from >= 0 && to >= 0)
        ui.drafts.set(
          name,
          army.map((card, place) => (place === from ? army[to] : place === to ? army[from] : card)),
        );
    },
    title: isSaved ? t('floor-set-up-saved') : t('floor-set-up'),
    detail: ui.chosen
      ? t('floor-swap-with', pieceOn(scene, pieces, ui.chosen))
      : isSaved
        ? t('floor-set-up-saved-hint')
        : t('floor-set-up-hint'),
    colour: null,
    jobs: [
      {
        label: t('floor-shuffle'),
        tone: 'plain',
        blocked: false,
        press: () => ui.drafts.set(name, sensibleArmy(book.rulebook.cards, team)),
      },
      {
        label: t('floor-place'),
        tone: 'go',
        blocked: isSaved,
        press: () => scene.send(t('floor-sent-placed'), { type: 'place', team, rows }),
      },
    ],
  };
}

/**
 * @param {Scene} scene
 * @param {Record<string, Piece>} pieces
 * @param {string} square
 */
function pieceOn({ book }, pieces, square) {
  return { card: cardOf(book, pieces[square]?.card ?? ''), square };
}

/**
 * @param {Scene} scene
 * @param {Floor} floor
 * @param {Team} team
 */
function playing(scene, floor, team) {
  const { view, book, inTouch } = scene;
  const pieces = view.board ?? {};
  const canMove = Object.keys(floor.legal_moves).length > 0;
  const targets = (inTouch && floor.legal_moves[ui.chosen ?? '']) || [];
  const last = lastMove(view, book);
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
  const hint = () => {
    if (floor.finish) return whyFinished(view);
    if (canMove && !inTouch) return t('floor-out-of-range');
    if (ui.chosen)
      return t(targets.length > 0 ? 'floor-move-to' : 'floor-cannot-move', pieceOn(scene, pieces, ui.chosen));
    if (last) return last.result ? t('floor-call-and-result', { call: last.call, result: last.result }) : last.call;
    return canMove ? t('floor-move-hint') : '';
  };
  return {
    pieces,
    targets,
    /** @param {string} square */
    press(square) {
      const from = ui.chosen;
      ui.chosen = canMove && square !== from && pieces[square]?.team === view.turn ? square : null;
      if (from && targets.includes(square))
        scene.send(t('floor-sent-move', { from, to: square }), {
          type: 'move',
          from,
          to: square,
          after_moves: floor.moves_made,
        });
    },
    title: floor.finish
      ? whoWon(view)
      : !turn
        ? t('floor-waiting')
        : canMove && view.role === 'captain'
          ? t('floor-your-move')
          : whoseMove(view),
    detail: hint(),
    colour: canMove ? (turn?.colour ?? null) : null,
    jobs:
      turn && ['captain', 'leader'].includes(view.role)
        ? [{ label: t('floor-resign'), tone: 'plain', blocked: false, press: resign }]
        : [],
  };
}
