// List, create, rename, reopen and delete games: all of them on the host's page, and this browser's own on the front
// page of a self-serve server.

import { newGameForm, usualFacts } from './host/new-game.js';
import { listOwnGames, uncheckedRows } from './host/own-list.js';
import { codeOrLinkForm, linkForm } from './host/pasted-link.js';
import { saveFile } from './shell/files.js';
import { keepPageOffline } from './shell/secure.js';
import { keepDays, ownGames } from './shell/terms.js';
import { reloadNowIfOutdated } from './shell/upgrade.js';
import { newId, request } from './sync/api.js';
import { forgetGame, forgetNames, forgetStaleGames, storedGames } from './sync/forget.js';
import { linkField } from './sync/session.js';
import { questionDialog } from './ui/question.js';
import { pageState } from './ui/state.js';
import { LocalStore } from './ui/storage.js';
import { mount } from './ui/taps.js';
import { dayOf, t } from './ui/text.js';

/** @import {Listed} from './game/types.js' */
/** @import {Question} from './shell/page.js' */
/** @import {Options} from './sync/api.js' */

/** At the edge of the Wi-Fi a request hangs rather than fails, so the front page waits only this long before it shows its games. */
const PATIENCE_MS = 1500;
const ASK_AGAIN_MS = 5000;

const isFrontPage = location.pathname.endsWith('/');
/** @type {LocalStore<string>} */
const store = new LocalStore('host');
const ui = pageState('page', () => ({
  key: '',
  games: /** @type {Listed[] | null} */ (null),
  unchecked: /** @type {ReturnType<typeof uncheckedRows>} */ ([]),
  locked: false,
  busy: false,
  problem: '',
  question: /** @type {Question | null} */ (null),
  renaming: /** @type {Listed | null} */ (null),
  notRenamed: '',
}));

/**
 * @param {string} path
 * @param {Options} [options]
 * @param {string} [gameId] On the front page, the game whose leader's key the request needs.
 */
async function hostRequest(path, options, gameId) {
  ui.busy = true;
  const key = isFrontPage ? (ownGames.get(gameId ?? '')?.key ?? '') : ui.key;
  const reply = await request(path, key, { patience: 30_000, ...options });
  ui.busy = false;
  const isRejected = reply.status === 401 || reply.status === 403;
  ui.locked = isRejected && !isFrontPage;
  ui.problem = reply.ok ? '' : ui.locked ? ui.key && t('lobby-wrong-key') : reply.error.message;
  if (isRejected && isFrontPage) {
    await list();
    ui.problem = t('lobby-no-longer-yours');
  }
  return reply.ok ? reply : null;
}

async function list() {
  if (isFrontPage) await listFrontPageGames();
  else await listAllGames();
  repaint();
}

const memory = pageState('page', () => ({ askingAgain: 0 }));

async function listFrontPageGames() {
  const showUnchecked = () => {
    ui.games ??= [];
    ui.unchecked = uncheckedRows(ui.games);
    repaint();
  };
  const impatience = setTimeout(showUnchecked, PATIENCE_MS);
  Object.assign(ui, await listOwnGames());
  clearTimeout(impatience);
  showUnchecked();
  clearTimeout(memory.askingAgain);
  if (ui.unchecked.length > 0) memory.askingAgain = setTimeout(list, ASK_AGAIN_MS);
}

async function listAllGames() {
  const reply = await hostRequest('api/games');
  if (!reply) return;
  ui.games = reply.body.games;
  store.set('key', ui.key);
  forgetWhatIsGone(reply.body.games);
}

/**
 * A game may have been deleted or erased from another device, while none of its pages was open here.
 * @param {Listed[]} games
 */
function forgetWhatIsGone(games) {
  for (const stored of storedGames()) {
    const game = games.find(({ id }) => id === stored);
    if (game) forgetNames(stored, game.erased_seq ?? 0);
    else forgetGame(stored, 'missing');
  }
}

/**
 * Makes a game, and goes to it at this page's own address.
 * @param {string} path
 * @param {Blob | {like?: string}} body
 * @param {string} [page]
 */
async function createAndOpen(path, body, page = 'leader') {
  const made = (await hostRequest(path, { body }, 'like' in body ? body.like : undefined))?.body;
  if (!made) return;
  // Now, since the leader's page may not load.
  if (isFrontPage && page === 'leader') ownGames.set(made.id, { key: made.keys.leader });
  const { search, hash } = new URL(made.links.leader);
  location.assign(page + search + hash);
}

const startDemo = () => createAndOpen('api/demo', {}, 'demo');

/** @param {Listed} game */
const dateOf = (game) => dayOf(game.created_ms);

/** @param {Listed} game */
function progress({ phase, round, rounds, winner, winner_name: team, winner_estimate: isEstimate }) {
  const result = team ? t('lobby-won', { team }) : winner ? t('lobby-drawn') : t('lobby-finished');
  if (phase === 'finished') return isEstimate ? t('headlines-estimated', { result }) : result;
  return round === 1 && phase === 'setup' ? t('lobby-not-started') : t('round-of-rounds', { round, rounds });
}

/** @param {Listed} game */
function whoPlays({ players, named_players: named, erased_seq: erased }) {
  const count = named ?? players;
  if (count > 0) return [t('lobby-players', { count })];
  return erased ? [t('lobby-erased')] : [];
}

/** @param {Listed} game */
function renameSheet({ id, name, leader_link: link }) {
  const close = () => Object.assign(ui, { renaming: null, notRenamed: '' });
  return {
    name,
    problem: ui.notRenamed,
    /** @param {{name: string}} fields */
    async save(fields) {
      const body = { id: newId(), type: 'rename_game', name: fields.name };
      const reply = await request(`api/games/${id}/commands`, linkField('key', link), { body });
      if (!reply.ok) return void (ui.notRenamed = reply.error.message);
      close();
      await list();
    },
    close,
  };
}

/** @param {Listed} game */
function row(game) {
  const { id, name, leader_link: link } = game;
  async function remove() {
    if (!(await hostRequest(`api/games/${id}`, { method: 'DELETE' }, id))) return;
    ownGames.delete(id);
    forgetGame(id, 'deleted');
    await list();
  }
  async function save() {
    const reply = await hostRequest(`api/games/${id}/export`, { as: 'blob', patience: 60_000 }, id);
    if (reply) saveFile(reply.body, `${name}.json`);
  }
  return {
    key: id,
    name,
    link,
    detail: [dateOf(game), progress(game), ...whoPlays(game)].join(' · '),
    note: game.expires_ms ? t('lobby-expires', { date: dayOf(game.expires_ms) }) : '',
    saves: isFrontPage,
    save: isFrontPage ? { label: t('lobby-export', { game: name }), press: save } : null,
    rename: { label: t('lobby-rename', { game: name }), press: () => (ui.renaming = game) },
    remove: {
      label: t('lobby-delete', { game: name }),
      press: () =>
        (ui.question = {
          title: t('lobby-delete-title', { game: name }),
          text: t('lobby-delete-text'),
          choices: [{ label: t('lobby-delete-confirm'), tone: 'danger', run: remove }],
        }),
    },
  };
}

/** @param {object[]} games */
function noteOnList(games) {
  if (isFrontPage) return games.length > 0 ? t('lobby-own-games-note') : t('lobby-no-own-games');
  if (games.length > 0) return '';
  return keepDays() ? t('lobby-none-yet') : t('lobby-no-games');
}

export function model() {
  const days = keepDays();
  const rows = [...(ui.games ?? []).map(row), ...ui.unchecked];
  return {
    // Whoever has games already knows what this is.
    pitch: ui.games && !ui.locked && rows.length === 0 ? { facts: usualFacts() } : null,
    welcome: isFrontPage ? { demo: startDemo, busy: ui.busy } : null,
    byCode: isFrontPage && ui.games ? codeOrLinkForm() : null,
    problem: ui.problem,
    lock: ui.locked
      ? {
          /** @param {{key: string}} fields */
          unlock({ key }) {
            ui.key = key.includes('#') ? linkField('key', key) : key.trim();
            return list();
          },
        }
      : null,
    desk:
      ui.games && !ui.locked
        ? {
            busy: ui.busy,
            games: rows,
            returning: isFrontPage && rows.length > 0,
            note: noteOnList(rows),
            byLink: isFrontPage ? linkForm() : null,
            form: {
              ...newGameForm(ui.games, dateOf, (body) => createAndOpen('api/games', body)),
              busy: ui.busy,
              kept: days ? t('lobby-kept-for', { days }) : '',
            },
            demo: isFrontPage ? null : startDemo,
            import: (/** @type {File | undefined} */ file) => file && createAndOpen('api/import', file),
          }
        : null,
    renaming: ui.renaming && renameSheet(ui.renaming),
    question: questionDialog(ui),
  };
}

const repaint = mount(model);

function readLink() {
  ui.key = linkField('key') || (store.get('key') ?? '');
  const wantsDemo = new URLSearchParams(location.hash.slice(1)).has('demo');
  // The key leaves the address bar, because this screen may be on the projector.
  history.replaceState(null, '', location.pathname);
  list().then(() => (wantsDemo && !ui.locked ? startDemo() : null));
}

addEventListener('pageshow', () => forgetStaleGames());
addEventListener('pageshow', isFrontPage ? list : readLink);
if (isFrontPage) {
  keepPageOffline();
  reloadNowIfOutdated();
} else addEventListener('hashchange', readLink);
