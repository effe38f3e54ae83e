// What this device remembers of earlier sheets, so that a newer one does not offer the same children again. The server
// knows the roster, but never hears of a name that was left out in the preview, nor what a renamed player was called.

import { allPlayers } from '../../game/game.js';
import { t } from '../../ui/text.js';

/** @import {Draft, View} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */
/** @import {LocalStore} from '../../ui/storage.js' */

/** @typedef {{name: string, id: string | null}} Seen A name as its sheet had it, and the player that it became, if any. */
/** @typedef {{seen: Seen[], view: Pick<View, 'erased_seq'>}} Memory `view` has it cleared when names are erased. */

/** @type {(scene: Scene) => LocalStore<Memory>} */
const storeOf = ({ session }) => session.store('last');

/** @type {(name: string) => string} */
const plain = (name) => name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** @type {(scene: Scene) => Seen[]} */
const seenBefore = (scene) => storeOf(scene).get('sign-ups')?.seen ?? [];

/**
 * For each of a draft's players, why they should not be offered again, or `null`.
 * @param {Scene} scene
 * @param {Draft} draft
 * @returns {({why: string, isRenamed: boolean} | null)[]}
 */
export function reasonsToLeaveOut(scene, { players }) {
  const roster = new Map(allPlayers(scene.view).map(({ id, name }) => [id, name]));
  const reasons = seenBefore(scene).flatMap(({ name, id }) => {
    if (id === null) return [{ name, why: t('roster-why-left-out-before'), isRenamed: false }];
    const now = roster.get(id);
    return now && plain(now) !== plain(name)
      ? [{ name, why: t('roster-why-renamed', { name: now }), isRenamed: true }]
      : [];
  });
  return players.map((player) => {
    // Each accounts for one row, so a second child of that name is new.
    const place = reasons.findIndex(({ name }) => plain(name) === plain(player.name));
    return place < 0 ? null : reasons.splice(place, 1)[0];
  });
}

/** @type {(scene: Scene) => boolean} */
export const remembersSheets = (scene) => seenBefore(scene).length > 0;

/**
 * @param {Scene} scene
 * @param {Seen[]} decided They replace what was remembered of leaving those names out.
 */
export function remember(scene, decided) {
  const names = new Set(decided.map(({ name }) => plain(name)));
  const earlier = seenBefore(scene).filter(({ name, id }) => id !== null || !names.has(plain(name)));
  storeOf(scene).set('sign-ups', { seen: [...earlier, ...decided], view: { erased_seq: scene.view.erased_seq } });
}
