// The projector's page.

import { fitTexts } from './scoreboard/fit.js';
import { liveBoard } from './scoreboard/live.js';
import { runPage } from './shared/page.js';

const CONTROLS_MS = 4000;
let stirred = performance.now();
for (const event of ['pointermove', 'pointerdown', 'keydown'])
  addEventListener(event, () => (stirred = performance.now()));

runPage('scoreboard', (scene) => {
  const { view } = scene;
  queueMicrotask(fitTexts);
  return {
    game: view.name,
    round: view.phase === 'finished' ? 'Final score' : `Round ${view.round} of ${view.rounds}`,
    live: liveBoard(scene),
    controls: {
      resting: performance.now() - stirred > CONTROLS_MS,
      fullScreen:
        document.fullscreenEnabled && !document.fullscreenElement
          ? () => document.documentElement.requestFullscreen()
          : null,
    },
  };
});
