// The slides on the leader's own phone. It keeps both briefings, and can make the finale itself, so neither needs a
// connection.

import { since, stamp } from '../../game/clock.js';
import { byTeam } from '../../game/game.js';
import { languageQuery } from '../../shell/language.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';

/** @import {Schemas, Slide, Stamp, View} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */
/** @import {LocalStore} from '../../ui/storage.js' */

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
function keptBriefings(scene) {
  const kept = storeOf(scene).get('briefings');
  return kept?.view.erased_seq === scene.view.erased_seq ? kept : undefined;
}

/**
 * Fetches the briefings whenever something that they tell of has changed.
 * @param {Scene} scene
 */
async function keepBriefings(scene) {
  const { rulebook_seq: rules, erased_seq: erased, language, sides, plan, options, show, rounds } = scene.view;
  const madeFrom = JSON.stringify([rules, erased, language, sides, plan, options.cardless, show?.briefing, rounds]);
  if (
    keptBriefings(scene)?.madeFrom === madeFrom ||
    (memory.asked?.madeFrom === madeFrom && since(memory.asked.at) < RETRY_MS)
  )
    return;
  const request = (memory.asked = { madeFrom, at: stamp() });
  const reply = await scene.session.request('briefings');
  if (reply.ok && memory.asked === request)
    storeOf(scene).set('briefings', { madeFrom, briefings: reply.body, view: { erased_seq: erased } });
}

/**
 * Keeps the briefings, and hands the frame on the Screen tab its slide. The frame is loaded before it is needed, since
 * the phone may be out of range by then.
 * @param {Scene} scene
 * @param {boolean} isShown
 */
export function prepareOwnSlides(scene, isShown) {
  const { view, book, inTouch, isSettled } = scene;
  if (inTouch && isSettled) keepBriefings(scene);
  const frame = /** @type {HTMLIFrameElement} */ (document.querySelector('.preview iframe'));
  if (!frame.src) frame.src = `scoreboard${languageQuery()}`;
  const { slide } = slidesUp(scene);
  const current = slide?.kind === 'race' ? { ...slide, age_ms: view.now_ms - slide.at_ms } : slide;
  const place = `${view.show?.screen} ${view.show?.step}`;
  Object.assign(frame, { showing: isShown && current ? { view: { ...view, slide: current }, book, place } : null });
}

/**
 * The slides of one programme, as far as this phone has them without the server.
 * @param {Scene} scene
 * @param {Schemas['Programme']} screen
 * @returns {{title: string, slide: Slide, late_card?: string | null}[]}
 */
export function ownSlides(scene, screen) {
  const { scores, phase, floor } = scene.view;
  if (screen === 'short_briefing' || screen === 'briefing') return keptBriefings(scene)?.briefings[screen] ?? [];
  if (screen !== 'finale' || phase !== 'finished' || floor || !scores) return [];
  /** @type {Slide} */
  const winner = {
    kind: 'winner',
    totals: byTeam(scene.view, (team) => scores[team].total),
    rounds_won: byTeam(scene.view, (team) => scores[team].rounds_won),
    totals_estimate: byTeam(scene.view, (team) => scores[team].uncounted_rounds.length > 0),
  };
  return [
    { title: t('slide-drumroll'), slide: { kind: 'drumroll' } },
    { title: t('slide-winner'), slide: winner },
  ];
}

/**
 * The titles of the programme that is up, and its slide: the server's, unless this phone has moved on from that.
 * @param {Scene} scene
 */
export function slidesUp(scene) {
  const { screen = 'live', step = 0, titles = [], slide = null } = scene.view.show ?? {};
  if (slide) return { titles, slide };
  const own = ownSlides(scene, screen);
  return { titles: own.map(({ title }) => title), slide: own[Math.min(step, own.length - 1)]?.slide ?? null };
}
