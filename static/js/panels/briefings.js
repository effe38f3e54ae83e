// Keeps both briefings on this device, so that their slides can be shown and the rules read with no connection.

import { since, stamp } from '../game/clock.js';
import { hasStarted } from '../game/game.js';
import { pageState } from '../ui/state.js';

/** @import {Schemas, Stamp, View} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */
/** @import {LocalStore} from '../ui/storage.js' */

/**
 * The briefings have the leader's own lines in them. `view` lets them be cleared with the views when names are erased.
 * @typedef {{madeFrom: string, briefings: Schemas['Briefings'], view: Pick<View, 'erased_seq'>}} Kept
 */

const RETRY_MS = 3000;

/** @type {{asked: {madeFrom: string, at: Stamp} | null}} */
const memory = pageState('page', () => ({ asked: null }));

/** @type {(scene: Scene) => LocalStore<Kept>} */
const storeOf = ({ session }) => session.store('last');

/** @param {Scene} scene */
function kept(scene) {
  const stored = storeOf(scene).get('briefings');
  return stored?.view.erased_seq === scene.view.erased_seq ? stored : undefined;
}

/** @param {Scene} scene */
export const keptBriefings = (scene) => kept(scene)?.briefings;

/**
 * Fetches the briefings whenever something that they tell of has changed. Call it from a page's `react`.
 * @param {Scene} scene
 */
export async function keepBriefings(scene) {
  const { rulebook_seq: rules, erased_seq: erased, language, sides, plan, options, show, rounds } = scene.view;
  // A helper's view does not tell of the leader's own lines, so their phone asks again as each round starts and ends.
  const ownLines = show?.briefing ?? hasStarted(scene.view);
  const madeFrom = JSON.stringify([rules, erased, language, sides, plan, options.cardless, ownLines, rounds]);
  const wasJustAsked = memory.asked?.madeFrom === madeFrom && since(memory.asked.at) < RETRY_MS;
  if (!scene.inTouch || kept(scene)?.madeFrom === madeFrom || wasJustAsked || !scene.isSettled) return;
  const request = (memory.asked = { madeFrom, at: stamp() });
  const reply = await scene.session.request('briefings');
  if (reply.ok && memory.asked === request)
    storeOf(scene).set('briefings', { madeFrom, briefings: reply.body, view: { erased_seq: erased } });
}
