// The referee's page.

import { floorPanel, prepareFloor } from './floor/play.js';
import { keepBriefings } from './panels/briefings.js';
import { jobPanel } from './panels/job.js';
import { prepareTags, tagPanel } from './panels/tags.js';
import { runPage } from './shell/page.js';
import { t } from './ui/text.js';

/** @import {Scene} from './shell/page.js' */

/** @param {Scene} scene */
function react(scene) {
  keepBriefings(scene);
  if (scene.view.floor) prepareFloor(scene, 'red');
  else prepareTags(scene);
}

/** @param {Scene} scene */
export function model(scene) {
  return {
    job: jobPanel(scene, t('job-referee-title')),
    tags: scene.view.floor ? null : tagPanel(scene),
    floor: scene.view.floor ? floorPanel(scene, 'red') : null,
  };
}

runPage('referee', model, react);
