// The projector's page.

import { gridOfTeams } from './scoreboard/grid.js';
import { flash, rescueFlash, trackRescues } from './scoreboard/flash.js';
import { floorBoard } from './scoreboard/floor.js';
import { liveBoard, prepareLive } from './scoreboard/live.js';
import { isPreview, runPreview } from './scoreboard/preview.js';
import { prepareSlide, slides } from './scoreboard/slides.js';
import { runPage } from './shell/page.js';
import { sound } from './shell/sound.js';
import { pageState } from './ui/state.js';
import { LocalStore } from './ui/storage.js';
import { t } from './ui/text.js';

/** @import {Scene} from './shell/page.js' */

/** @type {LocalStore<string>} */
const device = new LocalStore('device');

const isBright = () => device.get('hall') === 'bright';

function applyHallLight() {
  document.documentElement.classList.toggle('bright', isBright());
}

const hallLightSwitch = () => ({
  label: isBright() ? t('scoreboard-go-dark') : t('scoreboard-go-bright'),
  press: () => device.set('hall', isBright() ? 'dark' : 'bright'),
});

/** How long the buttons stay in view after the mouse or keyboard was last used. */
const CONTROLS_MS = 4000;
const ui = pageState('page', () => ({
  /** In the demo's frame they wait to be asked for. */
  lastInput: frameElement ? -Infinity : performance.now(),
  /** The view that had a slide up during play. */
  slideInPlay: /** @type {number | null} */ (null),
}));
for (const event of ['pointermove', 'pointerdown', 'keydown'])
  addEventListener(event, () => (ui.lastInput = performance.now()));

/** @param {Scene['view']} view */
function roundTitle({ floor, phase, round, rounds }) {
  if (floor) return t('game-numbered', { round });
  if (phase === 'counting') return t('scoreboard-round-n-over', { round });
  return phase === 'finished' ? t('scoreboard-final-score') : t('round-of-rounds', { round, rounds });
}

/**
 * The server takes a slide down when the round ends. This does the same when the page's own clock gets there first.
 * @param {Scene} scene
 * @returns {Scene}
 */
function withoutEndedSlide(scene) {
  const { view } = scene;
  if (!view.slide || view.phase !== 'counting' || view.seq !== ui.slideInPlay) return scene;
  return { ...scene, view: { ...view, slide: null } };
}

/** @param {Scene} latest */
function react(latest) {
  if (latest.view.slide && latest.view.phase === 'running') ui.slideInPlay = latest.view.seq;
  const scene = withoutEndedSlide(latest);
  if (scene.view.slide) prepareSlide(scene, scene.view.slide);
  else if (!scene.view.floor) prepareLive(scene);
  trackRescues(scene);
  applyHallLight();
}

/** @param {Scene} latest */
export function model(latest) {
  const scene = withoutEndedSlide(latest);
  const { view } = scene;
  return {
    game: view.name,
    ...gridOfTeams(view),
    round: view.slide ? '' : roundTitle(view),
    live: view.slide || view.floor ? null : liveBoard(scene),
    floor: view.floor && !view.slide ? floorBoard(scene) : null,
    slides: slides(scene),
    flash: view.slide ? null : (flash(scene) ?? rescueFlash(view)),
    controls: {
      light: hallLightSwitch(),
      sound: { label: sound.on ? t('scoreboard-sound-off') : t('scoreboard-sound-on'), press: sound.toggle },
      resting: performance.now() - ui.lastInput > CONTROLS_MS,
      fullScreen:
        document.fullscreenEnabled && !document.fullscreenElement
          ? () => document.documentElement.requestFullscreen()
          : null,
    },
  };
}

applyHallLight();
if (isPreview()) runPreview();
else runPage('scoreboard', model, react);
