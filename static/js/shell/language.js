// Keeps a page in its game's language. The server words a page for the language in its address.

import { since, stamp } from '../game/clock.js';

const RETRY_MS = 3000;

const textBoxes = () => [...document.querySelectorAll('textarea')];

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
  const mayLeave = () => !document.querySelector('dialog[open], input:focus, textarea:focus');
  if (language === document.documentElement.lang) return;
  if (!mayLeave() || (triedAt && since(triedAt) < RETRY_MS)) return;
  triedAt = stamp();
  const address = location.pathname + languageQuery(language);
  const page = await fetch(address)
    .then((response) => response.text())
    .catch(() => '');
  // A Wi-Fi's sign-in page, or a proxy that drops the query, would answer with something else.
  if (!page.includes(`<html lang="${language}"`) || !mayLeave()) return;
  // A tab's name outlasts its page, even where the browser allows no storage.
  window.name = JSON.stringify(textBoxes().map((box) => box.value));
  location.replace(address + location.hash);
}

/** Puts back what was typed in the page that this one has replaced. */
export function restoreTypedText() {
  if (!window.name.startsWith('["')) return;
  const typed = JSON.parse(window.name);
  window.name = '';
  textBoxes().forEach((box, place) => typed[place] && (box.value = typed[place]));
}
