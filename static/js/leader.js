// The leader's page.

import { polledDevices } from './leader/helpers/devices.js';
import { pollInvitesAndDevices } from './leader/helpers/invites.js';
import { helpersPanel } from './leader/helpers/tab.js';
import { flagClaim, trackClaims } from './leader/round/flag-claim.js';
import { prepareOwnLink } from './leader/round/own-link.js';
import { planSheet } from './leader/round/plan.js';
import { clockSheet } from './leader/round/set-clock.js';
import { roundPanel } from './leader/round/tab.js';
import { trackWhistles, whistleCall } from './leader/round/whistle.js';
import { prepareCheck } from './leader/rules/check.js';
import { settleDraft } from './leader/rules/draft.js';
import { rulesPanel } from './leader/rules/tab.js';
import { prepareOwnSlides } from './leader/screen/own-slides.js';
import { screenPanel, showsSlidesHere } from './leader/screen/tab.js';
import { rosterPanel } from './leader/teams/tab.js';
import { countSheet } from './panels/count.js';
import { deskPanel, prepareDesk } from './panels/desk.js';
import { coverField, fieldPanel, prepareField } from './panels/stand-in.js';
import { runPage } from './shell/page.js';
import { pageState } from './ui/state.js';
import { t } from './ui/text.js';

/** @import {Scene} from './shell/page.js' */

const TABS = /** @type {const} */ ([
  { key: 'round', message: 'leader-tab-round', icon: 'clock' },
  { key: 'teams', message: 'leader-tab-teams', icon: 'people' },
  { key: 'rules', message: 'leader-tab-rules', icon: 'book' },
  { key: 'helpers', message: 'leader-tab-helpers', icon: 'qr' },
  { key: 'screen', message: 'leader-tab-screen', icon: 'screen' },
  { key: 'score', message: 'leader-tab-score', icon: 'tally' },
  { key: 'field', message: 'leader-tab-field', icon: 'whistle' },
]);

const ui = pageState('place', () => ({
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
  prepareOwnLink(scene);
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
