// A helper's job in three sentences. Their page opens on it once, and its heading leads back to it and to the rules.

import { pageState } from '../ui/state.js';
import { t } from '../ui/text.js';
import { readingPanel } from './reading.js';

/** @import {Scene} from '../shell/page.js' */
/** @import {LocalStore} from '../ui/storage.js' */

/** @typedef {{label: string, note: string, run: () => void}} Way A way of doing the job, which is chosen the first time. */

const ui = pageState('place', () => ({ isReopened: false, showsRules: false }));

export const openRules = () => Object.assign(ui, { isReopened: true, showsRules: true });

/**
 * @param {Scene} scene
 * @param {string} title
 * @param {Way[]} [ways] The one to suggest comes first.
 */
export function jobPanel(scene, title, ways = []) {
  const { job: sentences = [], options, name } = scene.view;
  /** @type {LocalStore<boolean>} */
  const store = scene.session.store('job');
  const isNew = sentences.length > 0 && !options.demo && !store.get('read');
  /** @param {boolean} isReopened */
  const show = (isReopened) => {
    Object.assign(ui, { isReopened, showsRules: false });
    scrollTo(0, 0);
  };
  const onwards = { label: isNew ? t('job-begin') : t('job-back'), note: '', run() {} };
  const choices = (isNew && ways.length > 0 ? ways : [onwards]).map(({ label, note, run }, place) => ({
    label,
    note,
    tone: place === 0 ? 'go' : 'plain',
    press() {
      store.set('read', true);
      run();
      show(false);
    },
  }));
  const card = {
    game: name,
    title,
    sentences,
    asks: choices.length > 1,
    choices,
    openRules: ui.showsRules ? null : () => (ui.showsRules = true),
    reading: ui.showsRules ? readingPanel(scene) : null,
  };
  return { toggle: () => show(!ui.isReopened), card: isNew || ui.isReopened ? card : null };
}
