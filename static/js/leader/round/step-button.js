// A step is a button on the Round tab that moves the game on.

import { hasPlayers } from '../../game/game.js';
import { t } from '../../ui/text.js';

/** @import {Question, Scene} from '../../shell/page.js' */

/**
 * `hint` says what to do, while the step is on the big button.
 * @typedef {{label: string, icon: string, press: () => unknown, hint: string}} Step
 */

/** @type {(label: string, icon: string, press: () => unknown, hint?: string) => Step} */
export const step = (label, icon, press, hint = '') => ({ label, icon, press, hint });

/**
 * @param {Scene} scene
 * @returns {Question}
 */
export function endQuestion(scene) {
  const run = () => scene.send(t('leader-sent-ended'), { type: 'end_round' });
  const isFlagCounted = scene.view.plan.flag_points !== null;
  return {
    title: t('leader-end-round-title', { round: scene.view.round }),
    text: [t('leader-end-round-text'), ...(isFlagCounted ? [t('leader-end-round-flag')] : [])].join(' '),
    choices: [{ label: t('leader-end-round'), tone: 'danger', run }],
  };
}

/**
 * The step that opens a roll call, or none while one is open.
 * @type {(scene: Scene, label: string, press: () => unknown) => Step[]}
 */
const rollCallSteps = ({ view }, label, press) => (view.roll_call ? [] : [step(label, 'people', press)]);

/** @param {Scene} scene */
export const callInSteps = (scene) =>
  rollCallSteps(scene, t('leader-call-in'), () =>
    scene.send(t('leader-sent-called-in'), { type: 'call_in', calm: false }),
  );

/** @param {Scene} scene */
export function headCountSteps(scene) {
  if (!hasPlayers(scene.view)) return [];
  return rollCallSteps(scene, t('leader-count-heads'), () => {
    scene.send(t('leader-sent-head-count'), { type: 'call_in', calm: true });
    requestAnimationFrame(() => document.querySelector('.roll-call')?.scrollIntoView({ block: 'nearest' }));
  });
}
