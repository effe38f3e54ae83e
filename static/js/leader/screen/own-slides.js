// The slides on the leader's own phone. It has both briefings and can make the finale itself, so they need no connection.

import { since, stamp } from '../../game/clock.js';
import { byTeam } from '../../game/game.js';
import { keptBriefings } from '../../panels/briefings.js';
import { languageQuery } from '../../shell/language.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';

/** @import {Schemas, Slide, Stamp} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

const RETRY_MS = 5000;

/** @type {{loadedAt: Stamp | null}} */
const ui = pageState('page', () => ({ loadedAt: null }));

/**
 * Loads the scoreboard's page before it is needed, since the phone may be out of range by then. If the phone left range
 * while that was loading, it is loaded again when the phone is back.
 * @param {HTMLIFrameElement} frame
 * @param {boolean} inTouch
 */
function keepLoaded(frame, inTouch) {
  // A browser's own error page cannot be read, and so is null.
  const page = frame.contentDocument;
  const hasFailed = !page || (page.readyState === 'complete' && !page.querySelector('body.preview'));
  if (ui.loadedAt && !(hasFailed && inTouch && since(ui.loadedAt) > RETRY_MS)) return;
  frame.src = `scoreboard${languageQuery()}`;
  ui.loadedAt = stamp();
}

/**
 * Hands the frame on the scoreboard's page its slide.
 * @param {Scene} scene
 * @param {boolean} isShown
 */
export function prepareOwnSlides(scene, isShown) {
  const { view, book } = scene;
  const frame = /** @type {HTMLIFrameElement} */ (document.querySelector('.preview iframe'));
  keepLoaded(frame, scene.inTouch);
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
  if (screen === 'short_briefing' || screen === 'briefing') return keptBriefings(scene)?.[screen] ?? [];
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
