// Setting up a side's pieces by swapping pairs of them.

import { t } from '../shared/text.js';
import { sensibleArmy } from './army.js';
import { homeSquares } from './board.js';
import { pieceOn, selection } from './selection.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Piece, Team} from '../shared/types.js' */

/**
 * Set-ups as they stand on this page, each as card ids in the order of `homeSquares`.
 * @type {Map<string, string[]>}
 */
const drafts = new Map();

/**
 * A draft holds for one game, one rulebook and one side.
 * @param {Scene} scene
 * @param {Team} team
 */
const draftKey = ({ view, book }, team) => `${view.round} ${book.seq} ${team}`;

/**
 * @param {Scene} scene
 * @param {Team} team
 */
function shuffle(scene, team) {
  drafts.set(draftKey(scene, team), sensibleArmy(scene.book.rulebook.cards, team));
}

/**
 * @param {Scene} scene
 * @param {Team} team
 */
export function prepareSetUp(scene, team) {
  if (!scene.view.floor?.placed[team] && !drafts.has(draftKey(scene, team))) shuffle(scene, team);
}

/**
 * @param {Scene} scene
 * @param {Team} team
 */
export function settingUp(scene, team) {
  const { view, book } = scene;
  const squares = homeSquares(team);
  const placed = view.floor?.placed[team] ? squares.map((square) => view.board?.[square]?.card ?? '') : null;
  const key = draftKey(scene, team);
  const army = drafts.get(key) ?? placed ?? [];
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
      const [from, to] = [squares.indexOf(selection.chosen ?? ''), squares.indexOf(square)];
      selection.chosen = from < 0 && to >= 0 ? square : null;
      if (from >= 0 && to >= 0)
        drafts.set(
          key,
          army.map((card, place) => (place === from ? army[to] : place === to ? army[from] : card)),
        );
    },
    title: isSaved ? t('floor-set-up-saved') : t('floor-set-up'),
    detail: selection.chosen
      ? t('floor-swap-with', pieceOn(book, pieces, selection.chosen))
      : isSaved
        ? t('floor-set-up-saved-hint')
        : t('floor-set-up-hint'),
    colour: null,
    jobs: [
      { label: t('floor-shuffle'), tone: 'plain', blocked: false, press: () => shuffle(scene, team) },
      {
        label: t('floor-place'),
        tone: 'go',
        blocked: isSaved,
        press: () => scene.send(t('floor-sent-placed'), { type: 'place', team, rows }),
      },
    ],
  };
}
