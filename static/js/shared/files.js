// Saving a file, which needs the page's key and so cannot be a plain link.

import { languageQuery } from './language.js';
import { t } from './text.js';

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

/**
 * Saves a route's answer under the game's name.
 * @param {Scene} scene
 * @param {string} route
 * @param {string} ending
 */
export const download = (scene, route, ending) => downloadAs(scene, route, `${scene.view.name}${ending}`);

/** @param {Scene} scene */
export const saveResults = (scene) =>
  downloadAs(scene, 'results.xlsx', `${t('desk-spreadsheet-file', { game: scene.view.name })}.xlsx`);

/**
 * Opens the print page in a tab of its own.
 * @param {Scene} scene
 * @param {'kit' | 'report'} paper
 */
export function openPrint({ seat }, paper) {
  open(`print${languageQuery()}#game=${seat.game}&paper=${paper}&key=${seat.key}`);
}
