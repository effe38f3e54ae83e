// Downloading and uploading the rules.

import { downloadAs, saveFile } from '../../shell/files.js';
import { t } from '../../ui/text.js';
import { preview } from './check.js';
import { discard, draftOf, edit } from './draft.js';

/** @import {Scene} from '../../shell/page.js' */

/**
 * The file holds what the form shows, saved or not.
 * @param {Scene} scene
 */
export async function downloadRules(scene) {
  const draft = draftOf(scene);
  if (!draft) return downloadAs(scene, 'rulebook.toml', `${t('rules-form-file', { game: scene.view.name })}.toml`);
  const book = await preview(scene, draft.rules);
  if (book) saveFile(new Blob([book.toml]), `${book.rulebook.name}.toml`);
}

/**
 * @param {Scene} scene
 * @param {File} file
 */
export async function uploadRules(scene, file) {
  const book = await preview(scene, file);
  if (!book) return;
  const run = () => {
    discard(scene);
    edit(scene, (_, draft) => (draft.rules = book.rulebook));
  };
  if (!draftOf(scene)) return run();
  scene.ask({
    title: t('rules-form-replace-title'),
    text: t('rules-form-replace-text'),
    choices: [{ label: t('rules-form-replace'), tone: 'danger', run }],
  });
}
