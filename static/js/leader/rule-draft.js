// The rulebook being edited. The server checks every change, since the page knows no rules of its own.

import { t } from '../shared/text.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Book, Rulebook} from '../shared/types.js' */
/** @typedef {Book & {toml: string}} Checked */

const TYPING_PAUSE_MS = 200;

/** `rules` is null while nothing has been changed. `checked` is the last version that had no faults. */
export const draft = {
  rules: /** @type {Rulebook | null} */ (null),
  checked: /** @type {Checked | null} */ (null),
  faults: /** @type {string[]} */ ([]),
  checking: false,
};
let timer = 0;
/** Rises with each change, so that the answer to an earlier check is ignored. */
let revision = 0;

export function discard() {
  clearTimeout(timer);
  revision += 1;
  Object.assign(draft, { rules: null, checked: null, faults: [], checking: false });
}

/**
 * @param {Scene} scene
 * @param {(rules: Rulebook) => unknown} change
 */
export function edit(scene, change) {
  const rules = structuredClone(draft.rules ?? scene.book.rulebook);
  change(rules);
  Object.assign(draft, { rules, checking: true });
  revision += 1;
  clearTimeout(timer);
  timer = setTimeout(() => check(scene, rules), TYPING_PAUSE_MS);
}

/**
 * Has the server read a rulebook. With `adopt`, what it sends back becomes the draft.
 * @param {Scene} scene
 * @param {Rulebook | Blob} rules
 * @param {{adopt?: boolean, fit?: number}} [how]
 */
export async function check(scene, rules, { adopt = false, fit } = {}) {
  clearTimeout(timer);
  const asked = ++revision;
  const query = `form=${!(rules instanceof Blob)}${fit ? `&fit=${fit}` : ''}`;
  const reply = await scene.seat.request(`rulebook/preview?${query}`, { body: rules });
  if (asked !== revision) return;
  const faults = reply.ok ? [] : (reply.error.faults ?? [reply.error.message]);
  draft.checking = false;
  if (rules instanceof Blob && !reply.ok)
    scene.ask({ title: t('rules-form-bad-file'), points: faults, choices: [], cancel: t('action-ok') });
  else
    Object.assign(
      draft,
      { faults },
      reply.ok && { checked: reply.body },
      reply.ok && adopt && { rules: reply.body.rulebook },
    );
  scene.repaint();
}

/**
 * What was typed in a number field. Anything else is sent on as it is, for the server to name as a fault.
 * @param {string} typed
 */
export const wholeNumber = (typed) => /** @type {number} */ (/^-?\d+$/.test(typed.trim()) ? Number(typed) : typed);
