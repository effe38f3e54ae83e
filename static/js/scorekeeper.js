// The scorekeeper's page.

import { keepBriefings } from './panels/briefings.js';
import { countSheet } from './panels/count.js';
import { deskPanel, prepareDesk } from './panels/desk.js';
import { jobPanel } from './panels/job.js';
import { fieldPanel, prepareField } from './panels/stand-in.js';
import { runPage } from './shell/page.js';
import { pageState } from './ui/state.js';
import { t } from './ui/text.js';

/** @import {Scene} from './shell/page.js' */

const ui = pageState('place', () => ({ tab: 'score' }));

/** @param {Scene} scene */
function react(scene) {
  keepBriefings(scene);
  // The floor game has no score to keep, only the board to follow.
  if (scene.view.floor) ui.tab = 'field';
  if (ui.tab === 'score') prepareDesk(scene);
  else prepareField(scene);
}

/** @param {Scene} scene */
export function model(scene) {
  const tabs = [
    { key: 'score', label: t('desk-tab-score'), icon: 'tally', badge: scene.view.review?.length },
    { key: 'field', label: t('desk-tab-called-in'), icon: 'whistle', badge: 0 },
  ];
  const job = jobPanel(scene, t('job-scorekeeper-title'));
  return {
    job,
    tabs:
      scene.view.floor || job.card
        ? []
        : tabs.map((choice) => ({
            ...choice,
            current: ui.tab === choice.key ? 'page' : null,
            press: () => (ui.tab = choice.key),
          })),
    desk: ui.tab === 'score' ? deskPanel(scene) : null,
    field: ui.tab === 'field' ? fieldPanel(scene) : null,
    count: countSheet(scene),
  };
}

runPage('scorekeeper', model, react);
