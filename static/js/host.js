// The host's page: list, create, reopen and delete games.

import { request } from './shared/api.js';
import { questionDialog } from './shared/question.js';
import { LocalStore } from './shared/storage.js';
import { mount } from './shared/taps.js';
import { t } from './shared/text.js';

/** @import {Options} from './shared/api.js' */
/** @import {Question} from './shared/page.js' */
/** @import {Listed} from './shared/types.js' */

/** @type {LocalStore<string>} */
const store = new LocalStore('host');
/** @type {{key: string, games: Listed[] | null, locked: boolean, busy: boolean, problem: string, question: Question | null}} */
const ui = { key: '', games: null, locked: false, busy: false, problem: '', question: null };

/**
 * @param {string} path
 * @param {Options} [options]
 */
async function hostRequest(path, options) {
  ui.busy = true;
  const reply = await request(path, ui.key, { patience: 30_000, ...options });
  ui.busy = false;
  ui.locked = reply.status === 401 || reply.status === 403;
  ui.problem = reply.ok ? '' : ui.locked ? ui.key && t('lobby-wrong-key') : reply.error.message;
  return reply.ok ? reply : null;
}

async function list() {
  const reply = await hostRequest('api/games');
  if (reply) ui.games = reply.body.games;
  if (reply) store.set('key', ui.key);
  repaint();
}

/**
 * Makes a game, and goes to it at this page's own address.
 * @param {string} path
 * @param {unknown} body
 * @param {string} [page]
 */
async function createAndOpen(path, body, page = 'leader') {
  const made = (await hostRequest(path, { body }))?.body;
  if (made) location.assign(`${page}#game=${made.id}&key=${made.keys.leader}`);
}

const startDemo = () => createAndOpen('api/demo', {}, 'demo');

/** @param {Listed} game */
function row({ id, name, created_ms: created, phase, round, rounds, players, leader_link: link }) {
  const date = new Date(created).toLocaleDateString(undefined, { day: 'numeric', month: 'short', year: 'numeric' });
  const progress =
    phase === 'finished'
      ? t('lobby-finished')
      : round === 1 && phase === 'setup'
        ? t('lobby-not-started')
        : t('round-of-rounds', { round, rounds });
  const remove = async () => (await hostRequest(`api/games/${id}`, { method: 'DELETE' })) && list();
  return {
    key: id,
    name,
    link,
    detail: [date, progress, ...(players > 0 ? [t('lobby-players', { count: players })] : [])].join(' · '),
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

export function model() {
  return {
    problem: ui.problem,
    lock: ui.locked
      ? {
          /** @param {{key: string}} fields */
          unlock({ key }) {
            ui.key = key.includes('#') ? keyIn(key) : key.trim();
            return list();
          },
        }
      : null,
    desk:
      ui.games && !ui.locked
        ? {
            busy: ui.busy,
            games: ui.games.map(row),
            earlier: ui.games.filter((game) => game.players > 0).map(({ id, name }) => ({ key: id, name })),
            anyEarlier: ui.games.some((game) => game.players > 0),
            /** @param {{name: string, rulebook: string, like?: string}} fields */
            create({ name, rulebook, like }) {
              const rules = like ? { like } : rulebook === 'floor' ? { mode: 'floor' } : { rulebook };
              return createAndOpen('api/games', { name: name.trim() || t('lobby-default-game-name'), ...rules });
            },
            demo: startDemo,
            import: (/** @type {File | undefined} */ file) => file && createAndOpen('api/import', file),
          }
        : null,
    question: questionDialog(ui),
  };
}

const repaint = mount(model);

/** @param {string} link */
function keyIn(link) {
  return new URLSearchParams(link.split('#')[1]).get('key') ?? '';
}

function readLink() {
  ui.key = keyIn(location.href) || (store.get('key') ?? '');
  const wantsDemo = new URLSearchParams(location.hash.slice(1)).has('demo');
  // The key leaves the address bar, because this screen may be on the projector.
  history.replaceState(null, '', location.pathname);
  list().then(() => (wantsDemo && !ui.locked ? startDemo() : null));
}

addEventListener('pageshow', readLink);
addEventListener('hashchange', readLink);
