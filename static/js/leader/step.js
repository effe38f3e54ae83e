// A step is a button on the Round tab that moves the game on.

import { t } from '../shared/text.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Action} from '../shared/types.js' */
/** @typedef {{label: string, icon: string, press: () => unknown}} Step */

/** @type {(label: string, icon: string, press: () => unknown) => Step} */
export const step = (label, icon, press) => ({ label, icon, press });

/**
 * Makers of a step's press handler: one that sends a command, and one that asks first.
 * @param {Scene} scene
 */
export function handlers(scene) {
  return {
    /** @type {(label: string, action: Action) => () => void} */
    sends: (label, action) => () => scene.send(label, action),
    /** @type {(title: string, text: string, label: string, run: () => void) => () => void} */
    asks: (title, text, label, run) => () => scene.ask({ title, text, choices: [{ label, tone: 'danger', run }] }),
  };
}

/** @param {Scene} scene */
export const callInStep = (scene) =>
  step(t('leader-call-in'), 'people', () => scene.send(t('leader-sent-called-in'), { type: 'call_in' }));
