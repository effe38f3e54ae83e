// Opens a game's link that is pasted on the front page.

import { codeForm } from '../shell/code-form.js';
import { linkField } from '../sync/session.js';
import { pageState } from '../ui/state.js';
import { t } from '../ui/text.js';

/** A link may be copied with the message and the full stop around it, or from an address bar that hides `http://`. */
const LINK = /(https?:\/\/)?([\w.:[\]-]+\/\S*\w)/;

const problems = pageState('page', () => ({ link: '', code: '' }));

/**
 * Goes to the link in a text, if that is to a game on this server.
 * @param {string} text
 * @returns {string} Otherwise, what is wrong.
 */
function follow(text) {
  const [, scheme = `${location.protocol}//`, rest = ''] = LINK.exec(text) ?? [];
  const link = scheme + rest;
  if (!linkField('key', link)) return t('lobby-not-a-link');
  if (!link.startsWith(`${location.origin}/`)) return t('lobby-link-elsewhere');
  location.assign(link);
  return '';
}

export const linkForm = () => ({
  problem: problems.link,
  open: (/** @type {{link: string}} */ { link }) => (problems.link = follow(link)),
});

export function codeOrLinkForm() {
  const byCode = codeForm();
  return {
    problem: problems.code || byCode.problem,
    /** @param {{code: string}} fields */
    async join({ code }) {
      problems.code = '';
      if (LINK.test(code)) problems.code = follow(code);
      else await byCode.join({ code });
    },
  };
}
