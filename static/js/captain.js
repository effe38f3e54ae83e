// The captain's page.

import { basePanel } from './panels/base.js';
import { countSheet } from './panels/count.js';
import { runPage } from './shared/page.js';
import { banner } from './shared/words.js';

runPage('captain', (scene) => {
  const team = scene.view.team ?? 'red';
  return { team: banner(scene.view, team), base: basePanel(scene, team), count: countSheet(scene) };
});
