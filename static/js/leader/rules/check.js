// Has the server check the draft, since the page knows no rules of its own.

import { okOnly } from '../../ui/question.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';
import { draftOf } from './draft.js';

/** @import {Book, Rulebook} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */
/** @typedef {Book & {toml: string, effects: string[]}} Checked */

const TYPING_PAUSE_MS = 200;
const RETRY_MS = 1500;

/** `book` is the last version of the draft that had no faults. */
export const checked = pageState('page', () => ({
  book: /** @type {Checked | null} */ (null),
  faults: /** @type {string[]} */ ([]),
}));
const memory = pageState('page', () => ({
  /** The draft that has been checked or is about to be, as JSON. */
  asked: '',
  timer: 0,
}));

/**
 * @param {Scene} scene
 * @param {Rulebook | Blob} rules
 * @param {number} [fit] Players a side.
 */
const request = (scene, rules, fit) =>
  scene.session.request(`rulebook/preview?form=${!(rules instanceof Blob)}${fit ? `&fit=${fit}` : ''}`, {
    body: rules,
  });

/**
 * Keeps `checked` up to date with the draft, and tries again for as long as the server gives no verdict.
 * @param {Scene} scene
 */
export function prepareCheck(scene) {
  const rules = draftOf(scene)?.rules;
  const version = rules ? JSON.stringify(rules) : '';
  if (version === memory.asked) return;
  memory.asked = version;
  clearTimeout(memory.timer);
  if (!rules) return void Object.assign(checked, { book: null, faults: [] });
  const check = async () => {
    const reply = await request(scene, rules);
    if (version !== memory.asked) return;
    if (reply.ok) Object.assign(checked, { book: reply.body, faults: [] });
    else checked.faults = reply.error.faults ?? [];
    if (!reply.ok && !reply.error.faults) {
      clearTimeout(memory.timer);
      memory.timer = setTimeout(check, RETRY_MS);
    }
    scene.repaint();
  };
  memory.timer = setTimeout(check, TYPING_PAUSE_MS);
}

/**
 * A rulebook as the server reads it now, or null once the leader has been shown why not.
 * @param {Scene} scene
 * @param {Rulebook | Blob} rules
 * @param {number} [fit] Players a side.
 * @returns {Promise<Checked | null>}
 */
export async function preview(scene, rules, fit) {
  const reply = await request(scene, rules, fit);
  if (reply.ok) return reply.body;
  const { faults, message } = reply.error;
  const title = rules instanceof Blob ? t('rules-form-bad-file') : t('rules-form-faulty');
  const why = faults ? { title, points: faults } : { title: t('frame-failed'), text: message };
  scene.ask(() => okOnly(why));
  return null;
}
