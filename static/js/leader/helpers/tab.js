// The leader's Helpers tab: the roles to invite, the devices that have joined, and help with the connection.

import { since, stamp } from '../../game/clock.js';
import { teamsOf } from '../../game/game.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';
import { goTo } from '../places.js';
import { deviceRows } from './devices.js';
import { inviteSheet, polledInvites } from './invites.js';

/** @import {Stamp} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

const ROLES = /** @type {const} */ ({
  referee: { icon: 'whistle', job: 'helpers-job-referee' },
  scorekeeper: { icon: 'tally', job: 'helpers-job-scorekeeper' },
  scoreboard: { icon: 'screen', job: 'helpers-job-scoreboard' },
  leader: { icon: 'crown', job: 'helpers-job-leader' },
});

/** On the floor the program referees, and there is nothing to count. */
const FIELD_ONLY = ['referee', 'scorekeeper'];

/** A phone that can get through does so well within this time of its code being shown. */
const PATIENCE_MS = 30_000;

/** @type {{shownRole: string | null, firstShown: Stamp | null, wantsHelp: boolean}} */
const ui = pageState('page', () => ({ shownRole: null, firstShown: null, wantsHelp: false }));

function askForHelp() {
  Object.assign(ui, { shownRole: null, wantsHelp: true });
  requestAnimationFrame(() => document.querySelector('.connection')?.scrollIntoView({ block: 'start' }));
}

/** @param {Scene} scene */
export function helpersPanel(scene) {
  const { invites = [], addresses = [], address = null, lost_address: lost = null } = polledInvites.latest() ?? {};
  // Out of range, what was last heard of the others is no longer true.
  const devices = scene.inTouch ? deviceRows(scene) : [];
  const remote = new Set(devices.filter((device) => device.remote).map((device) => device.id)).size;
  const shown = invites.find((invite) => invite.role === ui.shownRole);
  const choose = async (/** @type {string | null} */ url) => {
    await scene.attempt('address', { method: 'PUT', body: { address: url } });
    await polledInvites.refresh(scene);
  };
  const noNetwork = invites.length > 0 && addresses.length === 0;
  const isStuck = remote === 0 && ui.firstShown !== null && since(ui.firstShown) > PATIENCE_MS;
  return {
    advice: scene.view.jobs_to_fill,
    standIn: () => goTo('field'),
    showsConnection: ui.wantsHelp || isStuck || noNetwork || lost !== null,
    askForHelp,
    roles: invites
      .filter(({ role }) => !(scene.view.floor && FIELD_ONLY.includes(role)))
      .map(({ role, name }) => {
        const team = teamsOf(scene.view).find((id) => role === `captain_${id}`);
        const joined = devices.filter((device) => device.role === role && device.state === 'live').length;
        const other = ROLES[/** @type {keyof typeof ROLES} */ (role)];
        return {
          key: role,
          name,
          icon: team ? `team-${team}` : other.icon,
          job: t(team ? (scene.view.floor ? 'helpers-job-captain-floor' : 'helpers-job-captain') : other.job),
          colour: team ? scene.view.sides[team].colour : null,
          joined: joined > 0 ? t('helpers-joined', { count: joined }) : t('helpers-show-code'),
          press: () => Object.assign(ui, { shownRole: role, firstShown: ui.firstShown ?? stamp() }),
        };
      }),
    devices,
    reached: remote > 0 ? t('helpers-reached', { count: remote }) : '',
    noNetwork,
    moved: lost && { text: t('helpers-moved-text', { address: lost }), accept: address ? () => choose(address) : null },
    addresses: addresses.map(({ url, label }) => ({
      key: url,
      url,
      label,
      chosen: url === address,
      press: () => choose(url),
    })),
    invite: shown ? { ...inviteSheet(scene, shown, address, () => (ui.shownRole = null)), askForHelp } : null,
  };
}
