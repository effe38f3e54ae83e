// Saving the rules, after saying what that would undo, and downloading and uploading them.

import { downloadAs, saveFile } from '../../shell/files.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';
import { preview } from './check.js';
import { discard, draftOf, edit, isOvertaken, isSaving, rebase } from './draft.js';

/** @import {Rulebook} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

/** @typedef {(id: string) => void} Sent Is told of the command, if one is sent. */

const ui = pageState('page', () => ({ isPreviewing: false }));

/** @param {Scene} scene */
export const isBusySaving = (scene) => ui.isPreviewing || isSaving(scene);

/** @param {Scene} scene */
export const canSave = (scene) => scene.inTouch && scene.view.phase === 'setup' && !isBusySaving(scene);

/**
 * @param {Scene} scene
 * @param {Sent} [sent]
 */
export async function saveDraft(scene, sent) {
  if (isOvertaken(scene)) return askWhoseRules(scene, sent);
  const draft = draftOf(scene);
  if (draft) await saveRules(scene, draft.rules, { sent });
}

/**
 * Rules that are not the draft's become the draft as they are sent, so that a failed save can be tried again.
 * @param {Scene} scene
 * @param {Rulebook} rules
 * @param {{fit?: number, sent?: Sent}} how `fit` is the players a side to fit the deck to first.
 */
export async function saveRules(scene, rules, { fit, sent }) {
  const { seq } = draftOf(scene)?.base ?? scene.book;
  ui.isPreviewing = true;
  const book = await preview(scene, rules, fit);
  ui.isPreviewing = false;
  if (!book) return;
  const run = () => {
    const [id] = scene.send(t('rules-form-sent-saved'), {
      type: 'set_rulebook',
      rulebook_toml: book.toml,
      after_seq: seq,
    });
    const [typed, isNew] = [fit ? book.rulebook : rules, !draftOf(scene)];
    edit(scene, (_, draft) =>
      Object.assign(draft, { sent: { id, typed, tidied: book.rulebook } }, isNew && { rules: typed }),
    );
    sent?.(id);
  };
  if (book.effects.length === 0) return run();
  const choices = [{ label: t('rules-form-save-anyway'), run }];
  scene.ask(() => ({ title: t('rules-form-effects-title'), points: book.effects, choices }));
}

/**
 * @param {Scene} scene
 * @param {Sent} [sent]
 */
function askWhoseRules(scene, sent) {
  const keepBoth = () => {
    rebase(scene);
    return saveDraft(scene, sent);
  };
  scene.ask({
    title: t('rules-form-overtaken'),
    text: t('rules-form-overtaken-text'),
    choices: [
      { label: t('rules-form-keep-both'), run: keepBoth },
      { label: t('rules-form-keep-theirs'), tone: 'danger', run: () => discard(scene) },
    ],
  });
}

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
