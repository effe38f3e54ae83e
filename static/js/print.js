// The print page: fetches the kit or the report, lets its parts be left out, and offers the cards' size and backs.

import { followLanguage, languageQuery } from './shell/language.js';
import { forgetGame, forgetNames, forgetStaleGames } from './sync/forget.js';
import { linkField, Session } from './sync/session.js';
import { fitTexts } from './ui/fit.js';
import { pageState } from './ui/state.js';
import { LocalStore } from './ui/storage.js';
import { mount } from './ui/taps.js';
import { t } from './ui/text.js';

/** How often the page asks whether the game has changed. */
const WATCH_MS = 3000;

const session = new Session('print');
const paper = linkField('paper') === 'report' ? 'report' : 'kit';
const papers = /** @type {HTMLElement} */ (document.querySelector('.papers'));
const ui = pageState('page', () => ({
  problem: '',
  /** The game as it was when last asked. */
  view: /** @type {import('./game/types.js').View | null} */ (null),
  markup: '',
  /** The `order()` that the pages on screen answer. */
  shown: /** @type {string | null} */ (null),
  /** The places of the parts that are switched off. */
  leftOut: /** @type {Set<number>} */ (new Set()),
}));

/** What has been chosen for the cards, as the kit's query. */
const layout = new URLSearchParams();

/** What the pages depend on, but for the join codes, which can be replaced with no change to the game. */
const order = () => `${ui.view?.seq} ${layout}`;
const parts = () => /** @type {HTMLElement[]} */ ([...papers.children]);
const hasBacks = () => layout.get('backs') === 'true';

export function model() {
  const decks = parts().filter((part) => part.dataset.size && !part.hidden);
  return {
    title: paper === 'kit' ? t('lobby-print-kit') : t('lobby-print-report'),
    problem: ui.problem,
    ready: parts().length > 0,
    stale: ui.shown !== order(),
    parts: parts().map((part, place) => ({
      label: part.dataset.part,
      on: !part.hidden,
      press() {
        part.hidden = !ui.leftOut.delete(place);
        if (part.hidden) ui.leftOut.add(place);
      },
    })),
    cards: decks.length > 0 || hasBacks() ? cardOptions(decks) : null,
    note: t('lobby-print-note', { backs: hasBacks() }),
    print: () => fetchPages().then(() => print()),
    back: ui.view && `${ui.view.role}${languageQuery()}#game=${session.game}&key=${session.key}`,
  };
}

/** @param {HTMLElement[]} decks Each has its size, and how many sheets it takes at either. */
function cardOptions(decks) {
  const labels = { large: t('lobby-print-large'), small: t('lobby-print-small') };
  return {
    sizes: Object.entries(labels).map(([size, label]) => ({
      label,
      sheets: t('lobby-print-sheets', { sheets: decks.reduce((sum, deck) => sum + Number(deck.dataset[size]), 0) }),
      chosen: size === (layout.get('size') ?? parts()[0]?.dataset.size),
      press: () => choose('size', size),
    })),
    backs: { on: hasBacks(), press: () => choose('backs', String(!hasBacks())) },
  };
}

/**
 * @param {'size' | 'backs'} option
 * @param {string} value
 */
function choose(option, value) {
  layout.set(option, value);
  return fetchPages();
}

const repaint = mount(model);

async function fetchPages() {
  const asked = order();
  const reply = await session.request(`${paper}?${layout}`, { as: 'text', patience: 60_000 });
  if (asked !== order()) return;
  ui.problem = reply.ok ? '' : reply.error.message;
  if (!reply.ok) return;
  const isSame = reply.body === ui.markup;
  [ui.shown, ui.markup] = [asked, reply.body];
  if (isSame) return;
  // The server's templates have escaped all typed text in it.
  papers.replaceChildren(...new DOMParser().parseFromString(reply.body, 'text/html').body.children);
  // Before any part is hidden, since text is fitted only where it shows.
  fitTexts();
  parts().forEach((part, place) => (part.hidden = ui.leftOut.has(place)));
}

function clearPages() {
  papers.textContent = '';
  [ui.shown, ui.view, ui.markup] = [null, null, ''];
}

// Someone who prints from the browser's own menu has come back to this tab first.
addEventListener('focus', () => ui.view && fetchPages().then(repaint));

// This ticks the kit off on the leader's checklist.
addEventListener('beforeprint', () => {
  if (paper === 'kit') new LocalStore(`${session.game}:leader:kit`).set('printed', true);
});

async function watch() {
  const reply = await session.request('view');
  const isRejected = reply.status === 401 || reply.status === 404;
  if (reply.ok) {
    followLanguage(reply.body.language);
    forgetNames(session.game, reply.body.erased_seq);
    if (reply.body.erased_seq !== ui.view?.erased_seq) clearPages();
    ui.view = reply.body;
    if (ui.shown === order()) ui.problem = '';
    else await fetchPages();
  } else if (isRejected || ui.shown === null) {
    clearPages();
    ui.problem = reply.error.message;
  }
  if (reply.status === 404) forgetGame(session.game, 'missing');
  repaint();
  if (!isRejected) setTimeout(watch, WATCH_MS);
}

await watch();
forgetStaleGames();
