// The leader's page.

import { prepareAttendance } from './leader/attendance.js';
import { flagClaim, trackClaims } from './leader/flag-claim.js';
import { helpersPanel } from './leader/helpers.js';
import { pollInvitesAndDevices } from './leader/invites.js';
import { prepareKeeping } from './leader/keeping.js';
import { prepareOwnSlides } from './leader/own-slides.js';
import { planSheet, preparePlan } from './leader/plan.js';
import { rosterPanel } from './leader/roster.js';
import { prepareRound, roundPanel } from './leader/round.js';
import { prepareCheck } from './leader/rule-check.js';
import { settleDraft } from './leader/rule-draft.js';
import { rulesPanel } from './leader/rules.js';
import { screenPanel, showsSlidesHere } from './leader/screen.js';
import { clockSheet, prepareClock } from './leader/set-clock.js';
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

let tab = 'round';
/** The Score tab opens covered, since reports name living players' cards and this screen may be on the projector. */
let covered = true;

/** @param {string} key */
function goTo(key) {
  [tab, covered] = [key, true];
  coverField();
  scrollTo(0, 0);
}

/** @param {Scene} scene */
function react(scene) {
  trackWhistles(scene);
  trackClaims(scene);
  prepareAttendance(scene);
  prepareKeeping(scene);
  preparePlan(scene);
  prepareClock(scene);
  settleDraft(scene);
  prepareOwnSlides(scene, tab === 'screen' && showsSlidesHere(scene));
  if (tab === 'round') prepareRound(scene);
  if (tab === 'rules') prepareCheck(scene);
  if (tab === 'screen' || tab === 'helpers') pollInvitesAndDevices(scene);
  if (tab === 'score' && !covered) prepareDesk(scene);
  if (tab === 'field') prepareField(scene);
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
      current: tab === choice.key ? 'page' : null,
      press: () => goTo(choice.key),
    })),
    round: tab === 'round' ? roundPanel(scene, goTo) : null,
    roster: tab === 'teams' ? rosterPanel(scene) : null,
    rules: tab === 'rules' ? rulesPanel(scene) : null,
    screen: tab === 'screen' ? screenPanel(scene) : null,
    helpers: tab === 'helpers' ? helpersPanel(scene) : null,
    cover: tab === 'score' && covered ? { lift: () => (covered = false) } : null,
    desk: tab === 'score' && !covered ? deskPanel(scene) : null,
    field: tab === 'field' ? fieldPanel(scene) : null,
    count: countSheet(scene),
    plan: planSheet(scene),
    clock: clockSheet(scene),
  };
}

runPage('leader', model, react);
