// Keeps a page in its game's language. The server words a page for the language in its address.

import { since, stamp } from '../game/clock.js';
import { isTyping } from '../ui/dialogs.js';

const RETRY_MS = 3000;

/** @type {import('../game/types.js').Stamp | null} */
let triedAt = null;

/** What to put after the name of another of this game's pages, so that it opens in this one's language. */
export const languageQuery = (language = document.documentElement.lang) =>
  language === 'en' ? '' : `?lang=${language}`;

/**
 * Goes to this page in another language. That is fetched first, so that a phone which leaves range is never left without
 * a page, and one that has had it before finds it in its cache.
 * @param {string} language
 */
export async function followLanguage(language) {
  const mayLeave = () => !isTyping() && !document.querySelector('dialog[open]');
  if (language === document.documentElement.lang) return;
  if (!mayLeave() || (triedAt && since(triedAt) < RETRY_MS)) return;
  triedAt = stamp();
  const address = location.pathname + languageQuery(language);
  const page = await fetch(address)
    .then((response) => response.text())
    .catch(() => '');
  // A Wi-Fi's sign-in page, or a proxy that drops the query, would answer with something else.
  if (page.includes(`<html lang="${language}"`) && mayLeave()) location.replace(address + location.hash);
}
