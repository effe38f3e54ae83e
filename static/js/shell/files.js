// Taking things out of a game: saving a file, opening the print page, and sharing a link.

import { okOnly } from '../ui/question.js';
import { t } from '../ui/text.js';
import { languageQuery } from './language.js';

/** @import {Scene} from './page.js' */

/**
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {Scene} scene
 * @param {string} route
 * @param {string} name
 */
export async function downloadAs(scene, route, name) {
  const content = await scene.attempt(route, { as: 'blob', patience: 60_000 });
  if (content) saveFile(content, name);
}

/** @param {Scene} scene */
export const saveResults = (scene) =>
  downloadAs(scene, 'results.xlsx', `${t('desk-spreadsheet-file', { game: scene.view.name })}.xlsx`);

/**
 * Opens the print page in a tab of its own.
 * @param {Scene} scene
 * @param {'kit' | 'report'} paper
 */
export function openPrint({ session, inTouch, ask }, paper) {
  if (!inTouch) return ask(okOnly({ title: t('frame-failed'), text: t('frame-no-answer') }));
  return open(`print${languageQuery()}#game=${session.game}&paper=${paper}&key=${session.key}`);
}

export const canShare = () => typeof navigator.share === 'function';

/**
 * @param {ShareData} content
 * @returns {Promise<boolean>} False if the device refused.
 */
export async function share(content) {
  try {
    await navigator.share(content);
    return true;
  } catch (error) {
    // The leader closed the sheet, or tapped again while it was opening.
    return error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
  }
}
