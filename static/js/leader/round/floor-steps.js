// The leader's buttons in the floor game.

import { t } from '../../ui/text.js';
import { goTo } from '../places.js';
import { askBeforeStart } from '../rules/cautions.js';
import { stepBeforeStart } from './before-start.js';
import { callInSteps, step } from './step-button.js';

/** @import {Question, Scene} from '../../shell/page.js' */
/** @import {Step} from './step-button.js' */

/**
 * The question closes if the game starts meanwhile, since `finish` would then end it as a draw.
 * @param {Scene} scene
 * @returns {Question | null}
 */
function backOut(scene) {
  const { phase, round } = scene.view;
  if (phase !== 'setup') return null;
  const run = () => scene.send(t('floor-sent-backed-out', { round }), { type: 'finish' });
  return {
    title: t('floor-back-out-title', { round }),
    text: t('floor-back-out-text'),
    choices: [{ label: t('floor-back-out-confirm', { round }), tone: 'danger', run }],
    cancel: t('floor-back-out-cancel'),
  };
}

/**
 * @param {Scene} scene
 * @returns {Step[]} The next step first.
 */
export function floorSteps(scene) {
  const { view } = scene;
  const takeBack = step(t('leader-floor-take-back'), 'undo', () =>
    scene.send(t('leader-sent-taken-back'), { type: 'take_back' }),
  );
  const board = step(view.turn ? t('leader-floor-move') : t('leader-floor-place'), 'arrow', () => goTo('field'));
  const draw = () =>
    scene.ask({
      title: t('leader-floor-draw-title'),
      choices: [
        {
          label: t('leader-floor-draw'),
          tone: 'danger',
          run: () => scene.send(t('leader-sent-draw'), { type: 'end_round' }),
        },
      ],
    });
  const again = step(t('leader-floor-again'), 'play', () =>
    scene.ask({
      title: t('floor-again-title'),
      text: t('floor-again-text'),
      choices: [
        {
          label: t('floor-again-confirm', { round: view.round + 1 }),
          run: () => scene.send(t('leader-sent-new-game'), { type: 'add_round' }),
        },
      ],
    }),
  );
  const armies = () =>
    scene.ask({
      title: t('leader-floor-armies-title'),
      text: t('leader-floor-armies-text'),
      choices: [
        {
          label: t('leader-floor-armies-confirm'),
          tone: 'danger',
          run: () => scene.send(t('leader-sent-armies-shown'), { type: 'confirm_round' }),
        },
      ],
    });
  if (view.floor?.armies_shown) return [again];
  if (view.phase === 'finished') return [step(t('leader-floor-armies'), 'eye', armies), again, takeBack];
  if (view.turn) return [board, takeBack, step(t('leader-floor-draw'), 'whistle', draw), ...callInSteps(scene)];
  const start = {
    label: t('leader-floor-start'),
    run: () => scene.send(t('leader-sent-floor-started'), { type: 'start_round' }),
  };
  return [
    ...stepBeforeStart(scene),
    step(start.label, 'play', () => askBeforeStart(scene, start)),
    board,
    ...(view.round > 1 ? [step(t('floor-back-out'), 'back', () => scene.ask(backOut))] : []),
  ];
}
