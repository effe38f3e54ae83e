// Setting up a side's pieces by swapping pairs of them. Once a set-up is saved, each change is sent as it is made.

import { okOnly } from '../ui/question.js';
import { LocalStore } from '../ui/storage.js';
import { t } from '../ui/text.js';
import { sensibleArmy } from './army.js';
import { homeSquares } from './board.js';
import { pieceOn, selection } from './selection.js';

/** @import {Piece, Team} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

/**
 * @typedef {object} Draft
 * @property {number} round
 * @property {string[]} army Card ids in the order of `homeSquares`.
 * @property {boolean} arranged Someone chose it, where otherwise it is the page's first suggestion.
 * @property {string} [sent] The command that carries it.
 */

/** @type {LocalStore<Draft>} */
const store = new LocalStore('set-ups');

/** @type {(scene: Scene, team: Team) => string} */
const keyOf = ({ session }, team) => `${session.name}:${team}`;

/**
 * A draft holds for one game, and for as long as the rules give the same pieces.
 * @param {Scene} scene
 * @param {Team} team
 */
export function draftOf(scene, team) {
  const draft = store.get(keyOf(scene, team));
  if (draft?.round !== scene.view.round) return null;
  const pieces = scene.book.rulebook.cards.flatMap(({ id, count }) => Array(count).fill(id));
  return String(pieces.sort()) === String([...draft.army].sort()) ? draft : null;
}

/** @type {(scene: Scene, team: Team, draft: Omit<Draft, 'round'>) => void} */
const keepDraft = (scene, team, draft) => {
  store.set(keyOf(scene, team), { ...draft, round: scene.view.round });
};

/** @type {(scene: Scene, team: Team) => void} */
const dropDraft = (scene, team) => store.delete(keyOf(scene, team));

/**
 * What the server has on a side's home squares.
 * @param {Scene} scene
 * @param {Team} team
 */
const savedArmy = ({ view }, team) =>
  view.floor?.placed[team] ? homeSquares(team).map((square) => view.board?.[square]?.card ?? '') : null;

/**
 * Gives a side with no set-up a first draft, and drops a draft that the saved army replaces. A captain's own work is
 * kept until it is saved, or until the game starts without it, which they are told.
 * @param {Scene} scene
 * @param {Team} team
 */
export function prepareSetUp(scene, team) {
  const { view, book } = scene;
  const [draft, saved] = [draftOf(scene, team), savedArmy(scene, team)];
  if (!saved) {
    if (!draft) keepDraft(scene, team, { army: sensibleArmy(book.rulebook.cards, team), arranged: false });
    return;
  }
  const status = draft?.sent && scene.statusOf(draft.sent);
  if (!draft || status === 'waiting') return;
  const isUnsavedWork =
    view.role === 'captain' && draft.arranged && status !== 'saved' && String(draft.army) !== String(saved);
  if (isUnsavedWork && view.phase === 'setup') return;
  dropDraft(scene, team);
  if (isUnsavedWork) scene.ask(okOnly({ title: t('floor-set-up-missed-title'), text: t('floor-set-up-missed-text') }));
}

/**
 * @param {Scene} scene
 * @param {Team} team
 * @param {'draft' | 'saving' | 'saved' | 'unsaved'} state
 */
function headline({ view }, team, state) {
  if (state === 'draft') return { title: t('floor-set-up'), hint: t('floor-set-up-hint') };
  if (state === 'saving') return { title: t('floor-set-up-saving'), hint: t('floor-set-up-saving-hint') };
  if (state === 'unsaved') return { title: t('floor-set-up-unsaved'), hint: t('floor-set-up-unsaved-hint') };
  return {
    title:
      view.role === 'captain' ? t('floor-set-up-saved') : t('floor-set-up-saved-for', { team: view.sides[team].name }),
    hint: t('floor-set-up-saved-hint'),
  };
}

/**
 * @param {Scene} scene
 * @param {Team} team
 */
export function settingUp(scene, team) {
  const { view, book } = scene;
  const squares = homeSquares(team);
  const [draft, saved] = [draftOf(scene, team), savedArmy(scene, team)];
  const army = draft?.army ?? saved ?? [];
  const isSaving = draft?.sent && scene.statusOf(draft.sent) === 'waiting';
  const state = isSaving ? 'saving' : !saved ? 'draft' : draft ? 'unsaved' : 'saved';
  /** @type {Record<string, Piece>} */
  const pieces = {
    ...view.board,
    ...Object.fromEntries(squares.map((square, place) => [square, { team, card: army[place] }])),
  };

  /** @type {(label: string, army: string[]) => void} */
  const save = (label, army) => {
    const rows = [0, 10, 20, 30].map((from) => army.slice(from, from + 10));
    const [sent] = scene.send(label, { type: 'place', team, rows });
    keepDraft(scene, team, { army, arranged: true, sent });
  };
  /** @type {(label: string, army: string[], arranged: boolean) => void} */
  const change = (label, army, arranged) =>
    state === 'draft' ? keepDraft(scene, team, { army, arranged }) : save(label, army);
  const shuffle = () => change(t('floor-sent-shuffled'), sensibleArmy(book.rulebook.cards, team), false);
  const askToShuffle = () =>
    scene.ask({
      title: t('floor-shuffle-title'),
      text: t('floor-shuffle-text'),
      choices: [{ label: t('floor-shuffle'), tone: 'danger', run: shuffle }],
    });

  const { title, hint } = headline(scene, team, state);
  return {
    pieces,
    targets: /** @type {string[]} */ ([]),
    /** @param {string} square */
    press(square) {
      const [from, to] = [squares.indexOf(selection.chosen ?? ''), squares.indexOf(square)];
      selection.chosen = from < 0 && to >= 0 ? square : null;
      if (from < 0 || to < 0 || from === to) return;
      const swapped = army.map((card, place) => (place === from ? army[to] : place === to ? army[from] : card));
      change(t('floor-sent-swapped', { from: squares[from], to: square }), swapped, true);
    },
    title,
    detail: selection.chosen ? t('floor-swap-with', pieceOn(book, pieces, selection.chosen)) : hint,
    colour: null,
    tone: state === 'unsaved' || (state === 'saving' && !scene.inTouch) ? 'notice' : null,
    jobs: [
      {
        label: t('floor-shuffle'),
        tone: 'plain',
        blocked: false,
        press: saved || draft?.arranged ? askToShuffle : shuffle,
      },
      {
        label: t('floor-place'),
        tone: 'go',
        blocked: state === 'saved' || state === 'saving',
        press: () => save(t('floor-sent-placed'), army),
      },
    ],
  };
}
