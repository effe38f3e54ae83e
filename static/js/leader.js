// The leader's page.

import { helpersPanel } from './leader/helpers.js';
import { clockSheet, planSheet } from './leader/plan.js';
import { rosterPanel } from './leader/roster.js';
import { roundPanel } from './leader/round.js';
import { rulesPanel } from './leader/rules.js';
import { screenPanel } from './leader/screen.js';
import { whistleCall } from './leader/whistle.js';
import { countSheet } from './panels/count.js';
import { deskPanel } from './panels/desk.js';
import { coverField, fieldPanel } from './panels/field.js';
import { runPage } from './shared/page.js';

const TABS = [
  { key: 'round', label: 'Round', icon: 'clock' },
  { key: 'teams', label: 'Teams', icon: 'people' },
  { key: 'rules', label: 'Rules', icon: 'book' },
  { key: 'helpers', label: 'Helpers', icon: 'qr' },
  { key: 'screen', label: 'Screen', icon: 'screen' },
  { key: 'score', label: 'Score', icon: 'tally' },
  { key: 'field', label: 'Stand in', icon: 'whistle' },
];

let tab = 'round';
/** Reports name living players' cards, and this screen may be on the projector. */
let covered = true;

/** @param {string} key */
function goTo(key) {
  [tab, covered] = [key, true];
  coverField();
  scrollTo(0, 0);
}

runPage('leader', (scene) => ({
  call: scene.view.floor ? null : whistleCall(scene),
  tabs: TABS.filter(({ key }) => key !== 'score' || !scene.view.floor).map((choice) => ({
    ...choice,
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
}));
