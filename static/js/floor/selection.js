// Which square is chosen and which has the keyboard's focus, with the keys that change them.

import { cardOf } from '../game/cards.js';
import { pageState } from '../ui/state.js';

/** @import {Book, Piece} from '../game/types.js' */

const WIDTH = 10;
/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -WIDTH, ArrowDown: WIDTH };

/** @type {{chosen: string | null, focused: string | null}} */
export const selection = pageState('page', () => ({ chosen: null, focused: null }));

/**
 * The arguments of a message about the piece on a square.
 * @param {Book} book
 * @param {Record<string, Piece>} pieces
 * @param {string} square
 */
export const pieceOn = (book, pieces, square) => ({ card: cardOf(book, pieces[square]?.card ?? ''), square });

addEventListener('keydown', (event) => {
  const squares = [...document.querySelectorAll('.floor button')];
  const from = squares.findIndex((square) => square === event.target);
  if (from < 0) return;
  if (event.key === 'Escape') selection.chosen = null;
  const column = from % WIDTH;
  const step = ARROW_STEPS[event.key] ?? { Home: -column, End: WIDTH - 1 - column }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const leavesRow = Math.abs(step) < WIDTH && (column + step < 0 || column + step >= WIDTH);
  const next = squares[from + step];
  if (leavesRow || !(next instanceof HTMLElement)) return;
  selection.focused = next.dataset.square ?? null;
  next.focus();
});
