// The referee's page.

import { floorPanel, prepareFloor } from './floor/play.js';
import { prepareTags, tagPanel } from './panels/tags.js';
import { runPage } from './shell/page.js';

/** @import {Scene} from './shell/page.js' */

/** @param {Scene} scene */
function react(scene) {
  if (scene.view.floor) prepareFloor(scene, 'red');
  else prepareTags(scene);
}

/** @param {Scene} scene */
export function model(scene) {
  return scene.view.floor ? { tags: null, floor: floorPanel(scene, 'red') } : { tags: tagPanel(scene), floor: null };
}

runPage('referee', model, react);
