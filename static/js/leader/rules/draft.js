// The rulebook being edited. It stays on this device, through a reload too, until it is saved or discarded.

import { copyOf } from '../../game/game.js';
import { withoutHiddenSettings } from './hidden-settings.js';
import { merged, same } from './merge.js';

/** @import {Book, Rulebook} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */
/** @import {LocalStore} from '../../ui/storage.js' */

/** @typedef {Pick<Rulebook, 'cards'> & {rounds?: number, round_minutes?: number}} Before */

/**
 * @typedef {object} Draft
 * @property {Rulebook} rules
 * @property {Pick<Book, 'seq' | 'rulebook'> & {language?: string}} base The game's rules and language when the editing began.
 * @property {string[]} [ownStrength] The cards whose strength does not follow their points, even where the two are equal.
 * @property {Before} [beforeRounds] What late cards are moved from while the rounds are typed.
 * @property {Before} [beforeMinutes] The same, while the minutes are typed.
 * @property {{id: string, typed: Rulebook, tidied: Rulebook}} [sent] The latest save: as it was typed, and as the game will have it.
 */

/** @param {Scene} scene */
function storeOf({ session }) {
  /** @type {LocalStore<Draft>} */
  const store = session.store('rules');
  // Where the browser stores nothing, its own question is all that can guard the draft.
  window.onbeforeunload = (event) => void (store.get('draft') && !store.durable && event.preventDefault());
  return store;
}

/**
 * Undefined while nothing has been changed.
 * @param {Scene} scene
 */
export const draftOf = (scene) => storeOf(scene).get('draft');

/**
 * The rules that the form shows.
 * @param {Scene} scene
 */
export const rulesOf = (scene) => draftOf(scene)?.rules ?? scene.book.rulebook;

/** @param {Scene} scene */
export const discard = (scene) => storeOf(scene).delete('draft');

/** @param {Scene} scene */
const baseOf = ({ book: { seq, rulebook }, view: { language } }) => ({ seq, rulebook, language });

/**
 * @param {Scene} scene
 * @param {(rules: Rulebook, draft: Draft) => unknown} change Is given a copy to change.
 */
export function edit(scene, change) {
  /** @type {Draft} */
  const draft = copyOf(draftOf(scene) ?? { rules: scene.book.rulebook, base: baseOf(scene) });
  change(draft.rules, draft);
  storeOf(scene).set('draft', { ...draft, rules: withoutHiddenSettings(draft.rules) });
}

/**
 * Whether a save is on its way, or the game's new rules are.
 * @param {Scene} scene
 */
export function isSaving(scene) {
  const sent = draftOf(scene)?.sent;
  return sent !== undefined && scene.statusOf(sent.id) !== 'gone';
}

/**
 * Whether someone else has saved rules since this draft was begun.
 * @param {Scene} scene
 */
export function isOvertaken(scene) {
  const draft = draftOf(scene);
  return draft !== undefined && draft.base.seq !== scene.book.seq && !isSaving(scene);
}

/**
 * Makes the draft's changes again on the rules that the game has now.
 * @param {Scene} scene
 */
export function rebase(scene) {
  const draft = draftOf(scene);
  if (draft)
    storeOf(scene).set('draft', {
      rules: merged(draft.base.rulebook, draft.rules, scene.book.rulebook),
      base: baseOf(scene),
    });
}

/**
 * Drops the draft once the game has its rules, and no sooner, so that a refusal loses no typing. What was typed while a
 * save was on its way stays.
 * @param {Scene} scene
 */
export function settleDraft(scene) {
  const { book, view } = scene;
  const draft = draftOf(scene);
  if (!draft || book.seq !== view.rulebook_seq) return;
  const { rules, base, sent } = draft;
  const isNewer = book.seq !== base.seq;
  const landed = sent && isNewer && same(sent.tidied, book.rulebook) ? sent : null;
  if (same(rules, landed?.typed) || (same(rules, book.rulebook) && !isSaving(scene))) discard(scene);
  else if (landed || (isNewer && same(base.rulebook, book.rulebook)))
    storeOf(scene).set('draft', { ...draft, base: baseOf(scene), sent: undefined });
  // A change of language renames the cards, which is nobody's change to the rules.
  else if (isNewer && !sent && (base.language ?? view.language) !== view.language) rebase(scene);
  // It was saved, and another device has saved since.
  else if (sent && scene.statusOf(sent.id) === 'saved') storeOf(scene).set('draft', { ...draft, sent: undefined });
}

/**
 * What was typed in a number field. Anything else is sent on as it is, for the server to name as a fault.
 * @param {string} typed
 */
export const wholeNumber = (typed) => /** @type {number} */ (/^[-+]?\d+$/.test(typed.trim()) ? Number(typed) : typed);

/**
 * The server leaves out a number that is 1, and a draft is compared with what it sends.
 * @param {number} number
 */
export const unlessOne = (number) => (number === 1 ? undefined : number);
