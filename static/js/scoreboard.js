// The projector's page.

import { flash } from './scoreboard/flash.js';
import { floorBoard } from './scoreboard/floor.js';
import { liveBoard } from './scoreboard/live.js';
import { slides } from './scoreboard/slides.js';
import { fitTexts } from './shared/fit.js';
import { runPage } from './shared/page.js';
import { sound } from './shared/sound.js';
import { t } from './shared/text.js';

const CONTROLS_MS = 4000;
let stirred = performance.now();
for (const event of ['pointermove', 'pointerdown', 'keydown'])
  addEventListener(event, () => (stirred = performance.now()));

/** @param {import('./shared/types.js').View} view */
function place({ floor, phase, round, rounds }) {
  if (floor) return t('game-numbered', { round });
  return phase === 'finished' ? t('scoreboard-final-score') : t('round-of-rounds', { round, rounds });
}

runPage('scoreboard', (scene) => {
  const { view } = scene;
  queueMicrotask(fitTexts);
  return {
    game: view.name,
    round: view.slide ? '' : place(view),
    live: view.slide || view.floor ? null : liveBoard(scene),
    floor: view.floor && !view.slide ? floorBoard(scene) : null,
    slides: slides(scene),
    flash: view.slide ? null : flash(scene),
    controls: {
      sound: { label: sound.on ? t('scoreboard-sound-off') : t('scoreboard-sound-on'), press: sound.toggle },
      resting: performance.now() - stirred > CONTROLS_MS,
      fullScreen:
        document.fullscreenEnabled && !document.fullscreenElement
          ? () => document.documentElement.requestFullscreen()
          : null,
    },
  };
});
