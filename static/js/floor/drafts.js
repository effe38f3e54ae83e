// A side's set-up while this device has one that the server does not. It survives a reload.

import { LocalStore } from '../ui/storage.js';

/** @import {Team} from '../game/types.js' */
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
export const keepDraft = (scene, team, draft) => {
  store.set(keyOf(scene, team), { ...draft, round: scene.view.round });
};

/** @type {(scene: Scene, team: Team) => void} */
export const dropDraft = (scene, team) => store.delete(keyOf(scene, team));
