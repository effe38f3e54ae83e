// Whether the projector draws for a dark hall or a bright one. That goes by the room, not by the computer's theme.

import { LocalStore } from '../ui/storage.js';
import { t } from '../ui/text.js';

/** @type {LocalStore<string>} */
const device = new LocalStore('device');

const isBright = () => device.get('hall') === 'bright';

export function applyHallLight() {
  document.documentElement.classList.toggle('bright', isBright());
}

export const hallLightSwitch = () => ({
  label: isBright() ? t('scoreboard-go-dark') : t('scoreboard-go-bright'),
  press: () => device.set('hall', isBright() ? 'dark' : 'bright'),
});
