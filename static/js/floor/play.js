// The board in a captain's or an official's hands: setting up by swapping, then moving.

import { whoseMove, whoWon, whyFinished } from '../shared/headlines.js';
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
      label: targets.includes(square) ? `${label}, ${pieces[square] ? 'attack' : 'move'} here` : label,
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
    title: isSaved ? 'Your set-up is saved' : 'Set up your pieces',
    detail: ui.chosen
      ? `${chosenName(scene, pieces)}: now tap the piece to swap it with.`
      : isSaved
        ? 'You can still change it until the start.'
        : 'Tap two pieces to swap them.',
    colour: null,
    jobs: [
      {
        label: 'Shuffle',
        tone: 'plain',
        blocked: false,
        press: () => ui.drafts.set(name, sensibleArmy(book.rulebook.cards, team)),
      },
      {
        label: 'Use this set-up',
        tone: 'go',
        blocked: isSaved,
        press: () => scene.send('Set-up placed', { type: 'place', team, rows }),
      },
    ],
  };
}

/**
 * @param {Scene} scene
 * @param {Record<string, Piece>} pieces
 */
function chosenName({ book }, pieces) {
  return `${book.rulebook.cards.find((card) => card.id === pieces[ui.chosen ?? '']?.card)?.name} on ${ui.chosen}`;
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
      title: `Give up the game for ${view.sides[team].name}?`,
      choices: [
        {
          label: 'Resign',
          tone: 'danger',
          run: () => scene.send(`${view.sides[team].name} resigns`, { type: 'resign', team }),
        },
      ],
    });
  const hint = () => {
    if (floor.finish) return whyFinished(view);
    if (canMove && !inTouch) return 'Out of range. A move cannot wait, so come closer to the Wi-Fi.';
    if (ui.chosen)
      return `${chosenName(scene, pieces)}${targets.length > 0 ? ': tap where it goes.' : ' cannot move.'}`;
    return last
      ? [last.call, last.result].filter(Boolean).join('. ')
      : canMove
        ? 'Tap a piece to see where it can go.'
        : '';
  };
  return {
    pieces,
    targets,
    /** @param {string} square */
    press(square) {
      const from = ui.chosen;
      ui.chosen = canMove && square !== from && pieces[square]?.team === view.turn ? square : null;
      if (targets.includes(square))
        scene.send(`${from} to ${square}`, { type: 'move', from, to: square, after_moves: floor.moves_made });
    },
    title: floor.finish
      ? whoWon(view)
      : !turn
        ? 'Waiting for the start'
        : canMove && view.role === 'captain'
          ? 'Your move'
          : whoseMove(view),
    detail: hint(),
    colour: canMove ? (turn?.colour ?? null) : null,
    jobs:
      turn && ['captain', 'leader'].includes(view.role)
        ? [{ label: 'Resign', tone: 'plain', blocked: false, press: resign }]
        : [],
  };
}
