// The leader's page.

import { polledDevices } from './leader/helpers/devices.js';
import { pollInvitesAndDevices } from './leader/helpers/invites.js';
import { helpersPanel } from './leader/helpers/tab.js';
import { here, tabs } from './leader/places.js';
import { flagClaim, trackClaims } from './leader/round/flag-claim.js';
import { prepareOwnLink } from './leader/round/own-link.js';
import { planSheet } from './leader/round/plan.js';
import { clockSheet } from './leader/round/set-clock.js';
import { roundPanel } from './leader/round/tab.js';
import { trackWhistles, whistleCall } from './leader/round/whistle.js';
import { prepareCheck } from './leader/rules/check.js';
import { settleDraft } from './leader/rules/draft.js';
import { rulesForm } from './leader/rules/form.js';
import { rulesTab } from './leader/rules/tab.js';
import { ownBriefingSheet } from './leader/screen/own-briefing.js';
import { prepareOwnSlides } from './leader/screen/own-slides.js';
import { screenPanel, showsSlidesHere } from './leader/screen/tab.js';
import { rosterPanel } from './leader/teams/tab.js';
import { keepBriefings } from './panels/briefings.js';
import { countSheet } from './panels/count.js';
import { deskPanel, prepareDesk } from './panels/desk.js';
import { fieldPanel, prepareField } from './panels/stand-in.js';
import { restoreTypedText } from './shell/language.js';
import { runPage } from './shell/page.js';

/** @import {Scene} from './shell/page.js' */

/** @param {Scene} scene */
function react(scene) {
  const { place, covered } = here;
  trackWhistles(scene);
  trackClaims(scene);
  prepareOwnLink(scene);
  settleDraft(scene);
  keepBriefings(scene);
  prepareOwnSlides(scene, place === 'screen' && showsSlidesHere(scene));
  if (place === 'round' && scene.inTouch) polledDevices.poll(scene);
  if (place === 'rules-form') prepareCheck(scene);
  if (place === 'screen' || place === 'helpers') pollInvitesAndDevices(scene);
  if (place === 'score' && !covered) prepareDesk(scene);
  if (place === 'field') prepareField(scene);
}

/** @param {Scene} scene */
export function model(scene) {
  const { place, covered } = here;
  return {
    call: scene.view.floor ? null : whistleCall(scene),
    claim: flagClaim(scene),
    tabs: tabs(scene),
    round: place === 'round' ? roundPanel(scene) : null,
    roster: place === 'teams' ? rosterPanel(scene) : null,
    helpers: place === 'helpers' ? helpersPanel(scene) : null,
    rules: place === 'rules' ? rulesTab(scene) : null,
    rulesForm: place === 'rules-form' ? rulesForm(scene) : null,
    screen: place === 'screen' ? screenPanel(scene) : null,
    cover: place === 'score' && covered ? { lift: () => (here.covered = false) } : null,
    desk: place === 'score' && !covered ? deskPanel(scene) : null,
    field: place === 'field' ? fieldPanel(scene) : null,
    count: countSheet(scene),
    plan: planSheet(scene),
    clock: clockSheet(scene),
    ownBriefing: ownBriefingSheet(scene),
  };
}

restoreTypedText();
runPage('leader', model, react);
