// The demo: the scoreboard and two phones side by side, each the real page in a frame.

import { isSelfServe } from './shell/terms.js';
import { newId, request } from './sync/api.js';
import { linkField, Session } from './sync/session.js';
import { pageState } from './ui/state.js';
import { LocalStore } from './ui/storage.js';
import { mount } from './ui/taps.js';
import { t } from './ui/text.js';

/** @import {Invite, View} from './game/types.js' */

const POLL_MS = 2000;
/** Well within the time for which the simulation leaves a job to a person. */
const CLAIM_AGAIN_MS = 10_000;

const session = new Session('demo');
const chosen = ['captain_red', 'referee'];
const ui = pageState('page', () => ({
  invites: /** @type {Invite[]} */ ([]),
  problem: '',
  /** Why there is nothing more to watch, once that is so. */
  ending: '',
  busy: false,
  /** When each role was last claimed. */
  claimed: /** @type {Map<string, number>} */ (new Map()),
}));

export function model() {
  const roles = ui.invites.filter(({ role }) => role !== 'scoreboard');
  return {
    problem: ui.problem,
    ending: ui.ending ? { text: ui.ending, busy: ui.busy, again: playAgain } : null,
    board: ui.invites.find(({ role }) => role === 'scoreboard')?.here ?? null,
    phones: chosen.flatMap((role, place) =>
      roles
        .filter((invite) => invite.role === role)
        .map(({ name, here }) => ({
          role,
          name,
          roles,
          link: here,
          label: t('lobby-demo-phone', { number: place + 1 }),
          choose: (/** @type {string} */ next) => (chosen[place] = next),
        })),
    ),
  };
}

const repaint = mount(model);

async function playAgain() {
  /** @type {LocalStore<string>} */
  const host = new LocalStore('host');
  ui.busy = true;
  const reply = await request('api/demo', isSelfServe() ? '' : (host.get('key') ?? ''), { body: { seed: Date.now() } });
  ui.busy = false;
  if (reply.ok) location.replace(`#game=${reply.body.id}&key=${reply.body.keys.leader}`);
  else ui.problem = reply.error.message;
}

/**
 * The simulation leaves a role alone, and slows down, once a device has sent a command for it. Most jobs take a few
 * taps to send their first, so the first touch sends one that changes nothing in the game.
 * @param {HTMLIFrameElement} phone
 */
function claimRole({ dataset: { role = '' }, src }) {
  if (performance.now() - (ui.claimed.get(role) ?? -Infinity) < CLAIM_AGAIN_MS) return;
  ui.claimed.set(role, performance.now());
  const body = { id: newId(), type: 'name_device', device: 'demo-visitor', name: t('lobby-demo-visitor') };
  request(session.path('commands'), linkField('key', src), { body });
}

// A frame's `load` does not bubble, and its page's events never leave it.
document.addEventListener(
  'load',
  ({ target: phone }) => {
    if (!(phone instanceof HTMLIFrameElement) || !phone.dataset.role) return;
    for (const event of ['pointerdown', 'keydown'])
      phone.contentWindow?.addEventListener(event, () => claimRole(phone));
  },
  { capture: true },
);

/** @param {View} view */
const hasEnded = ({ show }) => show?.screen === 'finale' && show.step + 1 === show.titles.length;

/** Follows the evening to its end. The server may also end a demo to make room, or when its time is up. */
async function poll() {
  const reply = await session.request(ui.invites.length === 0 ? 'invites' : 'view');
  if (reply.status === 404 || reply.status === 401) [ui.invites, ui.ending] = [[], t('lobby-demo-over')];
  else if (!reply.ok) ui.problem = ui.invites.length === 0 ? reply.error.message : ui.problem;
  else if (ui.invites.length === 0) [ui.invites, ui.problem] = [reply.body.invites, ''];
  else if (hasEnded(reply.body)) ui.ending = t('lobby-demo-ended');
  else if (reply.body.phase !== 'finished') ui.ending = '';
  repaint();
}

setInterval(poll, POLL_MS);
await poll();
