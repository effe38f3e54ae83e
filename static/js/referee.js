// The referee's page.

import { floorPanel } from './floor/play.js';
import { tagPanel } from './panels/tags.js';
import { runPage } from './shared/page.js';

runPage('referee', (scene) =>
  scene.view.floor ? { tags: null, floor: floorPanel(scene, 'red') } : { tags: tagPanel(scene), floor: null },
);
