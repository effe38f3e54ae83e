// The leader's one big button, and the smaller ones under it.

import { TEAMS } from '../shared/game.js';
import { t } from '../shared/text.js';
import { countingSteps, finishingChoices } from './closing.js';
import { floorSteps } from './floor-steps.js';
import { openPlan } from './plan.js';
import { showSlide } from './screen.js';
import { openClock } from './set-clock.js';
import { callInStep, handlers, step } from './step.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Step} from './step.js' */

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
  const points = TEAMS.flatMap((team) => view.readiness?.[team] ?? []).flatMap((check) => check.wanting ?? []);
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
  if (view.floor) return floorSteps(scene, goTo);
  const { round } = view;
  const { sends, asks } = handlers(scene);
  const callIn = callInStep(scene);
  const clock = step(t('leader-change-clock'), 'clock', () => openClock(scene));
  const end = step(
    t('leader-end-round'),
    'whistle',
    asks(
      t('leader-end-round-title', { round }),
      t('leader-end-round-text'),
      t('leader-end-round'),
      sends(t('leader-sent-ended'), { type: 'end_round' }),
    ),
  );
  const addRound = step(t('leader-add-round'), 'plus', sends(t('leader-sent-round-added'), { type: 'add_round' }));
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

  switch (view.phase) {
    case 'running':
      return [end, step(t('leader-pause'), 'pause', sends(t('leader-sent-paused'), { type: 'pause' })), clock, callIn];
    case 'paused':
      return [
        step(t('leader-resume'), 'play', sends(t('leader-sent-resumed'), { type: 'resume' })),
        end,
        clock,
        callIn,
      ];
    case 'counting':
      return [...countingSteps(scene), { ...callIn, label: t('leader-count-heads') }];
    case 'finished':
      return [finale, addRound, { ...callIn, label: t('leader-count-heads') }];
    default:
      if (view.clock.starts_in_ms !== null) {
        return [
          step(t('leader-start-now'), 'play', () => start(scene)),
          step(t('leader-cancel-start'), 'cross', sends(t('leader-sent-start-cancelled'), { type: 'cancel_start' })),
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
