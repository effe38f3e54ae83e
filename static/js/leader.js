// The leader's page.

import { pageState } from './shared/state.js';
import { polledDevices } from './leader/devices.js';
import { flagClaim, trackClaims } from './leader/flag-claim.js';
import { helpersPanel } from './leader/helpers.js';
import { pollInvitesAndDevices } from './leader/invites.js';
import { prepareKeeping } from './leader/keeping.js';
import { prepareOwnSlides } from './leader/own-slides.js';
import { planSheet } from './leader/plan.js';
import { rosterPanel } from './leader/roster.js';
import { roundPanel } from './leader/round.js';
import { prepareCheck } from './leader/rule-check.js';
import { settleDraft } from './leader/rule-draft.js';
import { rulesPanel } from './leader/rules.js';
import { screenPanel, showsSlidesHere } from './leader/screen.js';
import { clockSheet } from './leader/set-clock.js';
import { trackWhistles, whistleCall } from './leader/whistle.js';
import { countSheet } from './panels/count.js';
import { deskPanel, prepareDesk } from './panels/desk.js';
import { coverField, fieldPanel, prepareField } from './panels/field.js';
import { runPage } from './shared/page.js';
import { t } from './shared/text.js';

/** @import {Scene} from './shared/page.js' */

const TABS = /** @type {const} */ ([
  { key: 'round', message: 'leader-tab-round', icon: 'clock' },
  { key: 'teams', message: 'leader-tab-teams', icon: 'people' },
  { key: 'rules', message: 'leader-tab-rules', icon: 'book' },
  { key: 'helpers', message: 'leader-tab-helpers', icon: 'qr' },
  { key: 'screen', message: 'leader-tab-screen', icon: 'screen' },
  { key: 'score', message: 'leader-tab-score', icon: 'tally' },
  { key: 'field', message: 'leader-tab-field', icon: 'whistle' },
]);

const ui = pageState('page', () => ({
  tab: 'round',
  /** The Score tab opens covered, since reports name living players' cards and this screen may be on the projector. */
  covered: true,
}));

/** @param {string} key */
function goTo(key) {
  [ui.tab, ui.covered] = [key, true];
  coverField();
  scrollTo(0, 0);
}

/** @param {Scene} scene */
function react(scene) {
  trackWhistles(scene);
  trackClaims(scene);
  prepareKeeping(scene);
  settleDraft(scene);
  prepareOwnSlides(scene, ui.tab === 'screen' && showsSlidesHere(scene));
  if (ui.tab === 'round' && scene.inTouch) polledDevices.poll(scene);
  if (ui.tab === 'rules') prepareCheck(scene);
  if (ui.tab === 'screen' || ui.tab === 'helpers') pollInvitesAndDevices(scene);
  if (ui.tab === 'score' && !ui.covered) prepareDesk(scene);
  if (ui.tab === 'field') prepareField(scene);
}

/** @param {Scene} scene */
export function model(scene) {
  return {
    call: scene.view.floor ? null : whistleCall(scene),
    claim: flagClaim(scene),
    tabs: TABS.filter(({ key }) => key !== 'score' || !scene.view.floor).map((choice) => ({
      ...choice,
      label: t(choice.message),
      badge: choice.key === 'score' ? scene.view.review?.length : 0,
      current: ui.tab === choice.key ? 'page' : null,
      press: () => goTo(choice.key),
    })),
    round: ui.tab === 'round' ? roundPanel(scene, goTo) : null,
    roster: ui.tab === 'teams' ? rosterPanel(scene) : null,
    rules: ui.tab === 'rules' ? rulesPanel(scene) : null,
    screen: ui.tab === 'screen' ? screenPanel(scene) : null,
    helpers: ui.tab === 'helpers' ? helpersPanel(scene) : null,
    cover: ui.tab === 'score' && ui.covered ? { lift: () => (ui.covered = false) } : null,
    desk: ui.tab === 'score' && !ui.covered ? deskPanel(scene) : null,
    field: ui.tab === 'field' ? fieldPanel(scene) : null,
    count: countSheet(scene),
    plan: planSheet(scene),
    clock: clockSheet(scene),
  };
}

runPage('leader', model, react);
