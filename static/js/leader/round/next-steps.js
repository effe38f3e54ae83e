// The leader's one big button, and the smaller ones under it.

import { t } from '../../ui/text.js';
import { goTo } from '../places.js';
import { askBeforeStart } from '../rules/cautions.js';
import { startFinale } from '../screen/tab.js';
import { stepBeforeStart, withLateCards } from './before-start.js';
import { countingSteps } from './closing.js';
import { floorSteps } from './floor-steps.js';
import { sendPicture } from './picture.js';
import { openPlan } from './plan.js';
import { afterRollCall } from './roll-call.js';
import { addRoundStep, finishStep } from './round-count.js';
import { secretSteps } from './secret.js';
import { openClock } from './set-clock.js';
import { notReadyQuestion } from './standing.js';
import { callInSteps, endQuestion, headCountSteps, step } from './step-button.js';

/** @import {Scene} from '../../shell/page.js' */
/** @import {Step} from './step-button.js' */

const COUNTDOWN_MINUTES = [1, 2, 5, 10, 15, 20];

/**
 * @param {Scene} scene
 * @param {number} [minutes]
 */
function start(scene, minutes = 0) {
  const { view } = scene;
  const { round } = view;
  const label = minutes ? t('leader-sent-countdown', { round, minutes }) : t('leader-sent-started', { round });
  const go = () => scene.send(label, { type: 'start_round', in_ms: minutes * 60_000, force: true });
  const countdown = minutes > 0 || view.clock.starts_in_ms !== null;
  const choice = { label: minutes ? t('leader-start-countdown') : t('leader-start', { round }), run: go };
  afterRollCall(scene, () => askBeforeStart(scene, choice, (now) => notReadyQuestion(now, countdown, go)));
}

/**
 * The finale comes first until it has been shown. There is no picture while the winner is a secret.
 * @param {Scene} scene
 */
function endingSteps(scene) {
  const { options, show } = scene.view;
  const finale = step(t('leader-show-finale'), 'trophy', () => {
    startFinale(scene);
    goTo('screen');
  });
  if (options.scores_hidden) return [finale];
  const hint = t('step-picture-hint', { names: Boolean(options.show_names) });
  const picture = step(t('step-picture'), 'upload', () => sendPicture(scene), hint);
  return show?.shown_before?.includes('finale') ? [picture, finale] : [finale, picture];
}

/**
 * @param {Scene} scene
 * @returns {Step[]} The next step first.
 */
export function steps(scene) {
  const { view } = scene;
  if (view.floor) return floorSteps(scene);
  const { round } = view;
  const callIn = callInSteps(scene);
  const clock = step(t('leader-change-clock'), 'clock', () => openClock(scene));
  const end = step(t('leader-end-round'), 'whistle', () => scene.ask(endQuestion(scene)));
  const countdown = () =>
    scene.ask({
      title: t('leader-countdown-title'),
      text: t('leader-countdown-text'),
      choices: COUNTDOWN_MINUTES.map((minutes) => ({
        label: t('leader-countdown-choice', { minutes }),
        run: () => start(scene, minutes),
      })),
    });

  switch (view.phase) {
    case 'running':
      return [
        end,
        step(t('leader-pause'), 'pause', () => scene.send(t('leader-sent-paused'), { type: 'pause' })),
        clock,
        ...callIn,
      ];
    case 'paused':
      return [
        step(t('leader-resume'), 'play', () =>
          afterRollCall(scene, () => scene.send(t('leader-sent-resumed'), { type: 'resume' })),
        ),
        end,
        clock,
        ...callIn,
      ];
    case 'counting':
      return [...countingSteps(scene), ...headCountSteps(scene)];
    case 'finished':
      return [...endingSteps(scene), addRoundStep(scene), ...headCountSteps(scene)];
    default:
      if (view.clock.starts_in_ms !== null) {
        return [
          step(t('leader-start-now'), 'play', () => start(scene)),
          step(t('leader-cancel-start'), 'cross', () =>
            scene.send(t('leader-sent-start-cancelled'), { type: 'cancel_start' }),
          ),
          ...callIn,
          ...secretSteps(scene),
        ];
      }
      return withLateCards(scene, [
        ...stepBeforeStart(scene),
        step(t('leader-start', { round }), 'play', () => start(scene), t('step-start-hint')),
        step(t('leader-start-later'), 'clock', countdown),
        step(t('leader-change-round'), 'sliders', openPlan),
        ...callIn,
        ...(view.round > 1 ? [finishStep(scene)] : []),
        ...secretSteps(scene),
      ]);
  }
}
