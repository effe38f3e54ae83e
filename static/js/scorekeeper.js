// The scorekeeper's page.

import { countSheet } from './panels/count.js';
import { deskPanel } from './panels/desk.js';
import { fieldPanel } from './panels/field.js';
import { runPage } from './shared/page.js';

let tab = 'score';

runPage('scorekeeper', (scene) => {
  // The floor game has no score to keep, only the board to follow.
  if (scene.view.floor) tab = 'field';
  const tabs = [
    { key: 'score', label: 'Score', icon: 'tally', badge: scene.view.review?.length },
    { key: 'field', label: 'Called in', icon: 'whistle', badge: 0 },
  ];
  return {
    tabs: scene.view.floor
      ? []
      : tabs.map((choice) => ({
          ...choice,
          current: tab === choice.key ? 'page' : null,
          press: () => (tab = choice.key),
        })),
    desk: tab === 'score' ? deskPanel(scene) : null,
    field: tab === 'field' ? fieldPanel(scene) : null,
    count: countSheet(scene),
  };
});
