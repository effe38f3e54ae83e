// Saving the winner for the finale: the scores are hidden for the last round, whose race then opens the finale.

import { t } from '../../ui/text.js';
import { step } from './step-button.js';

/** @import {Scene} from '../../shell/page.js' */

/**
 * Whether the latest round that is over would give away a winner who is being kept secret.
 * @param {Scene['view']} view
 */
export const holdsSecret = ({ options, phase, round, rounds }) =>
  Boolean(options.scores_hidden) && (phase === 'finished' || (phase === 'counting' && round >= rounds));

/**
 * The offer before the last round. Once taken, the way back stands in its place.
 * @param {Scene} scene
 */
export function secretSteps(scene) {
  const { round, rounds, options } = scene.view;
  if (round < rounds) return [];
  const hidden = !options.scores_hidden;
  const press = () =>
    scene.send(hidden ? t('screen-sent-secret') : t('screen-sent-no-secret'), { type: 'hide_scores', hidden });
  return [hidden ? step(t('screen-keep-secret'), 'mask', press) : step(t('screen-drop-secret'), 'eye', press)];
}
