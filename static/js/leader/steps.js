// The leader's one big button, and the smaller ones under it.

import { TEAMS } from '../shared/game.js';
import { t } from '../shared/text.js';
import { finishingChoices, countingSteps } from './closing.js';
import { openPlan } from './plan.js';
import { showSlide } from './screen.js';
import { openClock } from './set-clock.js';

/** @import {Scene} from '../shared/page.js' */
/** @typedef {{label: string, icon: string, press: () => unknown}} Step */

const COUNTDOWN_MINUTES = [1, 2, 3, 5];

/**
 * @param {Scene} scene
 * @param {number} [minutes]
 */
function start(scene, minutes = 0) {
  const { view } = scene;
  const { round } = view;
  const label = minutes ? t('leader-sent-countdown', { round, minutes }) : t('leader-sent-started', { round });
  const go = () => scene.send(label, { type: 'start_round', in_ms: minutes * 60_000, force: true });
  const points = TEAMS.flatMap((team) => view.readiness[team]).flatMap((check) => check.wanting ?? []);
  if (points.length === 0) go();
  else
    scene.ask({
      title: t('leader-not-ready'),
      points,
      choices: [{ label: t('leader-start-anyway'), run: go }],
      cancel: t('leader-wait'),
    });
}

/**
 * @param {Scene} scene
 * @param {(tab: string) => void} goTo
 * @returns {[Step, ...Step[]]} The next step first.
 */
export function steps(scene, goTo) {
  const { view } = scene;
  /** @type {(label: string, icon: string, press: () => unknown) => Step} */
  const step = (label, icon, press) => ({ label, icon, press });
  const sends = (/** @type {string} */ label, /** @type {string} */ type) => () => scene.send(label, { type });
  /** @type {(title: string, text: string, label: string, run: () => void) => () => void} */
  const asks = (title, text, label, run) => () => scene.ask({ title, text, choices: [{ label, tone: 'danger', run }] });

  const { round } = view;
  const callIn = step(t('leader-call-in'), 'people', sends(t('leader-sent-called-in'), 'call_in'));
  const clock = step(t('leader-change-clock'), 'clock', () => openClock(scene));
  const end = step(
    t('leader-end-round'),
    'whistle',
    asks(
      t('leader-end-round-title', { round }),
      t('leader-end-round-text'),
      t('leader-end-round'),
      sends(t('leader-sent-ended'), 'end_round'),
    ),
  );
  const addRound = step(t('leader-add-round'), 'plus', sends(t('leader-sent-round-added'), 'add_round'));
  const finish = () =>
    scene.ask({
      title: t('leader-finish-title'),
      text: t('leader-finish-text'),
      choices: finishingChoices(
        scene,
        { plain: t('leader-finish'), hiding: t('leader-finish-hiding'), sent: t('leader-sent-finished') },
        { type: 'finish' },
      ),
    });
  const countdown = () =>
    scene.ask({
      title: t('leader-countdown-title'),
      text: t('leader-countdown-text'),
      choices: COUNTDOWN_MINUTES.map((minutes) => ({
        label: t('leader-countdown-choice', { minutes }),
        run: () => start(scene, minutes),
      })),
    });

  const finale = step(t('leader-show-finale'), 'trophy', () => {
    showSlide(scene, 'finale');
    goTo('screen');
  });

  if (view.floor) {
    const takeBack = step(t('leader-floor-take-back'), 'undo', sends(t('leader-sent-taken-back'), 'take_back'));
    const board = step(view.turn ? t('leader-floor-move') : t('leader-floor-place'), 'arrow', () => goTo('field'));
    const draw = asks(
      t('leader-floor-draw-title'),
      '',
      t('leader-floor-draw'),
      sends(t('leader-sent-draw'), 'end_round'),
    );
    const again = step(t('leader-floor-again'), 'play', sends(t('leader-sent-new-game'), 'add_round'));
    const armies = asks(
      t('leader-floor-armies-title'),
      t('leader-floor-armies-text'),
      t('leader-floor-armies-confirm'),
      sends(t('leader-sent-armies-shown'), 'confirm_round'),
    );
    if (view.floor.armies_shown) return [again];
    if (view.phase === 'finished') return [step(t('leader-floor-armies'), 'eye', armies), again, takeBack];
    if (view.turn) return [board, takeBack, step(t('leader-floor-draw'), 'whistle', draw), callIn];
    return [step(t('leader-floor-start'), 'play', sends(t('leader-sent-floor-started'), 'start_round')), board];
  }
  switch (view.phase) {
    case 'running':
      return [end, step(t('leader-pause'), 'pause', sends(t('leader-sent-paused'), 'pause')), clock, callIn];
    case 'paused':
      return [step(t('leader-resume'), 'play', sends(t('leader-sent-resumed'), 'resume')), end, clock, callIn];
    case 'counting':
      return [...countingSteps(scene), { ...callIn, label: t('leader-count-heads') }];
    case 'finished':
      return [finale, addRound, { ...callIn, label: t('leader-count-heads') }];
    default:
      if (view.clock.starts_in_ms !== null) {
        return [
          step(t('leader-start-now'), 'play', () => start(scene)),
          step(t('leader-cancel-start'), 'cross', sends(t('leader-sent-start-cancelled'), 'cancel_start')),
          callIn,
        ];
      }
      return [
        step(t('leader-start', { round }), 'play', () => start(scene)),
        step(t('leader-start-later'), 'clock', countdown),
        step(t('leader-change-round'), 'sliders', openPlan),
        callIn,
        ...(view.round > 1 ? [step(t('leader-finish-early'), 'trophy', finish)] : []),
      ];
  }
}
